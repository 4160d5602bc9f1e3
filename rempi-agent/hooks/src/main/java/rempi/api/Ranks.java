package rempi.api;

import java.util.ArrayList;
import java.util.List;
import rempi.hooks.StateHooks;

/** The state vector of the job. A replay gives the answers that its recorded run got. */
public final class Ranks {
  public enum State {
    RUNNING,
    /** Each of its threads waits for another thread or rank. */
    BLOCKED,
    FINISHED,
    /** It threw out of its main method, exited with a status other than 0, or was killed. */
    FAILED,
    /** It is silent, or has not reported yet. A debugger causes that too. */
    UNREACHABLE
  }

  private Ranks() {}

  /** By rank of the world, at most a few tenths of a second old. Empty in a run without ReMPI. */
  public static List<State> states() {
    List<State> states = new ArrayList<>();
    for (String name : StateHooks.states == null ? List.<String>of() : StateHooks.states.get()) {
      states.add(State.valueOf(name));
    }
    return states;
  }
}
