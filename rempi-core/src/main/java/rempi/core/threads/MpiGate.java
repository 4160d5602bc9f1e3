package rempi.core.threads;

import rempi.core.rank.RankThread;

/**
 * For bindings: puts the MPI calls of a rank's threads in one order, which decides which thread
 * gets which message. It does nothing while the rank has one thread. Use it within {@code
 * RankThread.enter} and {@code leave}, and never block inside: post the non-blocking form of a call
 * in the gate, and wait outside.
 *
 * <pre>{@code
 * gate.enter();
 * try {
 *   request = irecv(matcher.beforeReceive(comm, selector)); // or beforePost and posted, or isend
 * } finally {
 *   gate.leave();
 * }
 * request.waitFor();
 * }</pre>
 *
 * <p>A probe counts only if it finds a message. A recording puts each non-blocking probe between
 * {@link #beginLook} and {@link #endLook}, and makes a blocking probe a loop of those if the gate
 * {@link #isActive}. A replay waits for a dictated hit between {@link #enter} and {@link #leave}.
 */
public final class MpiGate {
  private final RankThread thread;

  public MpiGate(RankThread thread) {
    this.thread = thread;
  }

  public boolean isActive() {
    return thread.rank().isGated();
  }

  public void enter() {
    if (isActive()) {
      thread.passages().enterMpi();
    }
  }

  public void leave() {
    if (isActive()) {
      thread.passages().exit();
    }
  }

  public void beginLook() {
    if (isActive() && thread.passages() instanceof RecordingPassages passages) {
      passages.lock(passages.gates.mpi);
    }
  }

  public void endLook(boolean found) {
    if (isActive() && thread.passages() instanceof RecordingPassages passages) {
      if (found) {
        passages.passMpi();
        passages.exit();
      } else {
        passages.gates.mpi.unlock();
      }
    }
  }
}
