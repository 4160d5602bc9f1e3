package rempi.core.matching;

import rempi.core.trail.Call;
import rempi.core.trail.RollingHash;

/** A source and a tag in one long, so that passing them allocates nothing. */
public final class Envelope {
  /** No message. */
  public static final long NONE = Long.MIN_VALUE;

  /** In place of a match: the receive was cancelled in time. */
  public static final long CANCELLED = of(-3, -3);

  private Envelope() {}

  public static long of(int source, int tag) {
    return RollingHash.pair(source, tag);
  }

  public static int source(long envelope) {
    return (int) (envelope >> 32);
  }

  public static int tag(long envelope) {
    return (int) envelope;
  }

  public static boolean isWild(long selector) {
    return source(selector) == Call.ANY || tag(selector) == Call.ANY;
  }

  static String describe(int comm, long selector) {
    return Call.selector(comm, source(selector), tag(selector));
  }
}
