package rempi.agent.ompi.binding;

import java.util.concurrent.locks.ReentrantLock;

/** Orders what a rank's threads do to its message queues, where they may call at the same time. */
final class Turn {
  private final ReentrantLock queues;
  private final boolean isConcurrent;

  Turn(Caller caller, ReentrantLock queues) {
    this.queues = queues;
    isConcurrent = caller.library.isConcurrent;
  }

  void begin() {
    if (isConcurrent) {
      queues.lock();
    }
  }

  void end() {
    if (isConcurrent) {
      queues.unlock();
    }
  }
}
