package rempi.core.threads;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import rempi.core.trail.Op;

/** Taking permits of a {@link Semaphore}. */
final class SemaphoreWait extends Wait {
  private final Semaphore semaphore;
  private final int permits;

  SemaphoreWait(Semaphore semaphore, int permits, long nanos) {
    super(Op.ACQUIRE, nanos);
    this.semaphore = semaphore;
    this.permits = permits;
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(semaphore);
  }

  @Override
  boolean attempt() throws InterruptedException {
    if (nanos == UNINTERRUPTIBLY) {
      semaphore.acquireUninterruptibly(permits);
    } else if (nanos == FOREVER) {
      semaphore.acquire(permits);
    } else {
      return nanos == NOT_AT_ALL
          ? semaphore.tryAcquire(permits)
          : semaphore.tryAcquire(permits, nanos, TimeUnit.NANOSECONDS);
    }
    return true;
  }

  @Override
  void finish(Outcome outcome) {
    if (outcome == Outcome.SUCCEEDED) {
      semaphore.acquireUninterruptibly(permits);
    }
  }
}
