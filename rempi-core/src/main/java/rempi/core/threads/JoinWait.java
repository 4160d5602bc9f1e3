package rempi.core.threads;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;

/** {@link Thread#join}. */
final class JoinWait extends Wait {
  private final Thread thread;

  JoinWait(Thread thread, long nanos) {
    super(Op.JOIN, nanos);
    this.thread = thread;
  }

  static void awaitEnd(Thread thread) {
    boolean interrupted = false;
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    Pauses.restoreInterrupt(interrupted);
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(thread);
  }

  @Override
  boolean attempt() throws InterruptedException {
    if (nanos == FOREVER) {
      thread.join();
    } else {
      TimeUnit.NANOSECONDS.timedJoin(thread, nanos);
    }
    return !thread.isAlive();
  }

  @Override
  void finish(Outcome outcome) {
    if (outcome == Outcome.SUCCEEDED) {
      awaitEnd(thread);
    }
  }

  @Override
  boolean commutes(Outcome outcome) {
    return true;
  }

  /** Joining waits on the thread's monitor, which gives that up. */
  @Override
  @Nullable Object monitor() {
    return Thread.holdsLock(thread) ? thread : null;
  }
}
