package rempi.core.threads;

import java.util.concurrent.locks.AbstractQueuedLongSynchronizer;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import java.util.concurrent.locks.Condition;
import org.agrona.UnsafeApi;
import rempi.core.trail.Op;

/** Waiting on a {@link Condition}. A replay only gives up the lock, and takes it again in turn. */
final class ConditionWait extends Wait {
  private static final ClassValue<Long> STATE_OFFSET =
      new ClassValue<>() {
        @Override
        protected Long computeValue(Class<?> synchronizer) {
          try {
            return UnsafeApi.objectFieldOffset(synchronizer.getDeclaredField("state"));
          } catch (NoSuchFieldException e) {
            throw new LinkageError("This JDK's locks keep their state in another way", e);
          }
        }
      };

  private final Condition condition;
  private final Object lock;
  private long holds;
  private long nanosLeft;

  ConditionWait(Condition condition, long nanos) {
    super(Op.AWAIT, nanos);
    this.condition = condition;
    lock = Sharing.ownerOf(condition);
  }

  long nanosLeft() {
    return nanosLeft;
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(lock);
  }

  @Override
  @SuppressWarnings("WaitNotInLoop")
  boolean attempt() throws InterruptedException {
    nanosLeft = FOREVER;
    if (nanos == UNINTERRUPTIBLY) {
      condition.awaitUninterruptibly();
    } else if (nanos == FOREVER) {
      condition.await();
    } else {
      nanosLeft = condition.awaitNanos(nanos);
    }
    return nanosLeft > 0;
  }

  @Override
  void letGo() {
    if (lock instanceof AbstractQueuedSynchronizer narrow) {
      holds = UnsafeApi.getIntVolatile(lock, STATE_OFFSET.get(AbstractQueuedSynchronizer.class));
      narrow.release((int) holds);
    } else {
      holds =
          UnsafeApi.getLongVolatile(lock, STATE_OFFSET.get(AbstractQueuedLongSynchronizer.class));
      ((AbstractQueuedLongSynchronizer) lock).release(holds);
    }
  }

  @Override
  void finish(Outcome outcome) {
    if (lock instanceof AbstractQueuedSynchronizer narrow) {
      narrow.acquire((int) holds);
    } else {
      ((AbstractQueuedLongSynchronizer) lock).acquire(holds);
    }
  }

  @Override
  boolean commutes(Outcome outcome) {
    return outcome == Outcome.REFUSED;
  }
}
