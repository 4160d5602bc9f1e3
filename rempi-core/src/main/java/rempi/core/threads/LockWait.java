package rempi.core.threads;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import rempi.core.trail.Op;

/**
 * Taking a {@link Lock}. Giving it back needs no gate, for the lock itself holds the next one up.
 */
@SuppressWarnings("LockNotBeforeTry")
final class LockWait extends Wait {
  private final Lock lock;

  LockWait(Lock lock, long nanos) {
    super(Op.LOCK, nanos);
    this.lock = lock;
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(Sharing.ownerOf(lock));
  }

  @Override
  boolean attempt() throws InterruptedException {
    if (nanos == UNINTERRUPTIBLY) {
      lock.lock();
    } else if (nanos == FOREVER) {
      lock.lockInterruptibly();
    } else {
      return nanos == NOT_AT_ALL ? lock.tryLock() : lock.tryLock(nanos, TimeUnit.NANOSECONDS);
    }
    return true;
  }

  @Override
  void finish(Outcome outcome) {
    if (outcome == Outcome.SUCCEEDED) {
      lock.lock();
    }
  }

  @Override
  boolean commutes(Outcome outcome) {
    return super.commutes(outcome) || lock instanceof ReentrantReadWriteLock.ReadLock;
  }
}
