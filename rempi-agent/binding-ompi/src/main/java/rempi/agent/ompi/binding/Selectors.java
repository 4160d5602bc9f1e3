package rempi.agent.ompi.binding;

import rempi.core.matching.Envelope;
import rempi.core.trail.Call;

/** Translates sources and tags. Open MPI's PROC_NULL is the core's wildcard, so the two swap. */
final class Selectors {
  static final int ANY = -1;
  static final int PROC_NULL = Call.ANY;

  private Selectors() {}

  static long of(int source, int tag) {
    return Envelope.of(swap(source), swap(tag));
  }

  static int source(long selector) {
    return swap(Envelope.source(selector));
  }

  static int tag(long selector) {
    return swap(Envelope.tag(selector));
  }

  static int swap(int value) {
    return value == ANY ? Call.ANY : value == Call.ANY ? ANY : value;
  }
}
