package rempi.core.threads;

import rempi.core.trail.Op;

/** {@link Thread#sleep}, of which a recording keeps whether it was interrupted. */
final class Sleep extends Wait {
  Sleep(long nanos) {
    super(Op.SLEEP, nanos);
  }

  @Override
  Gate gate(Passages passages) {
    return passages.gateOf(Thread.currentThread());
  }

  @Override
  boolean attempt() throws InterruptedException {
    Thread.sleep(nanos / 1_000_000, (int) (nanos % 1_000_000));
    return true;
  }

  @Override
  void finish(Outcome outcome) {
    if (outcome == Outcome.SUCCEEDED) {
      Pauses.pauseFully(null, nanos);
    }
  }

  @Override
  boolean commutes(Outcome outcome) {
    return true;
  }
}
