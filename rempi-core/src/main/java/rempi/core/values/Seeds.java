package rempi.core.values;

import java.util.Random;

/**
 * Makes fresh seeds by scrambling a counter that starts at random. The recording holds the counter,
 * so that a program which makes a new generator for every number adds next to nothing to it.
 */
final class Seeds {
  /** Odd, and so a step that passes through every long. */
  static final long STEP = 0x9E3779B97F4A7C15L;

  private long counter;

  long nextCount() {
    if (counter == 0) {
      counter = new Random().nextLong();
    }
    return counter++;
  }

  /** SplitMix64's output function. It is part of the format. */
  static long from(long count) {
    long bits = count * STEP;
    bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
    bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
    return bits ^ (bits >>> 31);
  }
}
