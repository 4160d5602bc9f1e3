package rempi.core.threads;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;

/**
 * {@link LockSupport#park}. A replay needs no permit: it waits for whoever gave the recorded one.
 */
public final class Park extends Wait {
  /** Waiting at a gate parks too, and would use up a permit that is meant for the program. */
  private static final IdentityTable<AtomicBoolean> PERMITS =
      new IdentityTable<>(AtomicBoolean::new);

  private final @Nullable Object blocker;

  Park(@Nullable Object blocker, long nanos) {
    super(Op.PARK, nanos);
    this.blocker = blocker;
  }

  /** Some thread, of any rank or none, is about to unpark this one. */
  public static void permit(Thread thread) {
    PERMITS.entry(thread).value.set(true);
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(Thread.currentThread());
  }

  @Override
  boolean attempt() {
    AtomicBoolean permit = PERMITS.entry(Thread.currentThread()).value;
    if (permit.get()) {
      LockSupport.unpark(Thread.currentThread());
    }
    long start = System.nanoTime();
    if (nanos == FOREVER) {
      LockSupport.park(blocker);
    } else {
      LockSupport.parkNanos(blocker, nanos);
    }
    permit.set(false);
    return System.nanoTime() - start < nanos;
  }

  @Override
  boolean commutes(Outcome outcome) {
    return true;
  }
}
