package rempi.codec.encoding;

/**
 * What has been learnt about one yes-or-no question, in an int: the chance of a 1 in the upper 22
 * bits and the number of answers seen in the lower 10. Each answer moves the chance towards itself
 * by 1 / (seen + 1.6), so 1, 1, 1, 0 takes it from 0.5 through 0.81, 0.88 and 0.92 to 0.72.
 */
final class Odds {
  static final int EVEN = 1 << 31;

  /** The step stops shrinking here, so that a model follows a program from phase to phase. */
  private static final int MEMORY = 255;

  private static final int CERTAIN = (1 << 22) - 1;
  private static final int[] STEPS = new int[MEMORY + 1];

  static {
    for (int seen = 0; seen <= MEMORY; seen++) {
      STEPS[seen] = 5 * 65536 / (5 * seen + 8);
    }
  }

  private Odds() {}

  /** The chance of a 1, in 65,536ths. Odd, so that neither answer is ever impossible. */
  static int chance(int odds) {
    return odds >>> 16 | 1;
  }

  static int after(int odds, int bit) {
    int seen = odds & MEMORY;
    long distance = (long) (-bit & CERTAIN) - (odds >>> 10);
    int step = (int) ((distance * STEPS[seen]) >> 16);
    return odds + (step << 10) + ((seen - MEMORY) >>> 31);
  }
}
