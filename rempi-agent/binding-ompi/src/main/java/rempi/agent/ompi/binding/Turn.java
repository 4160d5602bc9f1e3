package rempi.agent.ompi.binding;

import java.util.concurrent.locks.ReentrantLock;
import rempi.core.threads.MpiGate;

/**
 * Orders what a rank's threads do to its message queues, where they may call at the same time. At
 * lower levels of thread support the program orders them itself, by means that are recorded.
 */
final class Turn {
  private final MpiGate gate;

  /** Keeps a message and its stamp together also when the order of threads is not recorded. */
  private final ReentrantLock queues;

  private final boolean isConcurrent;

  Turn(Caller caller, ReentrantLock queues) {
    this.queues = queues;
    gate = caller.thread.mpiGate();
    isConcurrent = caller.library.isConcurrent;
  }

  void begin() {
    if (isConcurrent) {
      gate.enter();
      queues.lock();
    }
  }

  void end() {
    if (isConcurrent) {
      queues.unlock();
      gate.leave();
    }
  }

  /** A recording's probe takes a turn only if it finds a message. */
  void beginLook() {
    if (isConcurrent) {
      gate.beginLook();
      queues.lock();
    }
  }

  void endLook(boolean found) {
    if (isConcurrent) {
      queues.unlock();
      gate.endLook(found);
    }
  }

  /** Brackets the looks of a replay's probe, which goes on until it has its recorded message. */
  void beginSearch() {
    if (isConcurrent) {
      gate.enter();
    }
  }

  void endSearch() {
    if (isConcurrent) {
      gate.leave();
    }
  }
}
