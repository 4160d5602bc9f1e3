package rempi.core.threads;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import rempi.core.trail.Op;

/**
 * Waiting for a {@link CountDownLatch}. It follows the last count down, so a replay is done then.
 */
final class LatchWait extends Wait {
  private final CountDownLatch latch;

  LatchWait(CountDownLatch latch, long nanos) {
    super(Op.AWAIT, nanos);
    this.latch = latch;
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(Sharing.ownerOf(latch));
  }

  @Override
  boolean attempt() throws InterruptedException {
    if (nanos != FOREVER) {
      return latch.await(nanos, TimeUnit.NANOSECONDS);
    }
    latch.await();
    return true;
  }

  /** A thread that is no part of the rank may be the one that counts down. */
  @Override
  void finish(Outcome outcome) {
    boolean interrupted = false;
    while (outcome == Outcome.SUCCEEDED && latch.getCount() > 0) {
      try {
        latch.await();
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    Pauses.restoreInterrupt(interrupted);
  }

  @Override
  boolean commutes(Outcome outcome) {
    return true;
  }
}
