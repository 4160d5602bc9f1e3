package rempi.core.threads;

import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;

/** One call of the program that may block, fail or be interrupted. */
abstract class Wait {
  enum Outcome {
    SUCCEEDED,
    /** The time ran out, or a call that does not wait got nothing. */
    FAILED,
    INTERRUPTED,
    /** The call was wrong, and throws the same in any run. */
    REFUSED
  }

  static final long FOREVER = Long.MAX_VALUE;

  /** In place of a time: unlike a wait of no length, it ignores interrupts and fairness. */
  static final long NOT_AT_ALL = -1;

  static final long UNINTERRUPTIBLY = -2;

  final Op op;

  /** How long the call waits at most. */
  final long nanos;

  Wait(Op op, long nanos) {
    this.op = op;
    this.nanos = nanos;
  }

  /** The gate that orders the ends of such calls. */
  abstract Gate gate(Passages passages);

  /** Makes the call as the program would. */
  abstract boolean attempt() throws InterruptedException;

  /** In a replay, gives up what the call gives up while it waits. */
  void letGo() {}

  /** In a replay, gets what the recorded call got, however long that takes. */
  void finish(Outcome outcome) {}

  /** Whether calls that end like this can end in any order among themselves. */
  boolean commutes(Outcome outcome) {
    return outcome != Outcome.SUCCEEDED;
  }

  /** The monitor that the thread has, and that others need while it waits. */
  @Nullable Object monitor() {
    return null;
  }
}
