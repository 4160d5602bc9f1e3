package rempi.cli.graph;

/**
 * Names for labels and histories. Unlike the recorder's hash, every bit is as good as any other.
 */
final class Hashes {
  private Hashes() {}

  /** Order matters. A sum of such hashes names a multiset. */
  static long of(long first, long second) {
    return spread(spread(first) + second);
  }

  /** The last step of SplitMix64. */
  static long spread(long value) {
    long bits = value + 0x9E3779B97F4A7C15L;
    bits = (bits ^ bits >>> 30) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ bits >>> 27) * 0x94D049BB133111EBL;
    return bits ^ bits >>> 31;
  }
}
