package rempi.core.status;

/** An entry of the state vector. Programs can record these, so the order is part of the format. */
public enum RankState {
  RUNNING,
  /** Each of its threads waits for another thread or rank. */
  BLOCKED,
  FINISHED,
  /** It threw out of its main method, exited with a status other than 0, or was killed. */
  FAILED,
  /** It is silent, or has not reported yet. A debugger causes that too. */
  UNREACHABLE;

  public boolean isOver() {
    return this == FINISHED || this == FAILED;
  }
}
