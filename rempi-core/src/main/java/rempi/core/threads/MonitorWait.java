package rempi.core.threads;

import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;

/** {@link Object#wait}. A replay needs no notification: it wakes when the monitor's turn comes. */
final class MonitorWait extends Wait {
  private final Object monitor;

  MonitorWait(Object monitor, long nanos) {
    super(Op.OBJECT_WAIT, nanos);
    this.monitor = monitor;
  }

  @Override
  Gate gate(Passages passages) {
    return passages.monitorGateOf(monitor);
  }

  @Override
  @SuppressWarnings("WaitNotInLoop")
  boolean attempt() throws InterruptedException {
    if (nanos == FOREVER) {
      monitor.wait();
      return true;
    }
    long start = System.nanoTime();
    TimeUnit.NANOSECONDS.timedWait(monitor, nanos);
    return System.nanoTime() - start < nanos;
  }

  @Override
  boolean commutes(Outcome outcome) {
    return outcome == Outcome.REFUSED;
  }

  @Override
  @Nullable Object monitor() {
    return Thread.holdsLock(monitor) ? monitor : null;
  }
}
