package rempi.codec.encoding;

/**
 * The longest earlier copy of a column's last steps, a step being the difference between
 * neighbours. It finds the period of an order that never varies, and of a counter too: 0 0 1 1 2 2
 * 3 3 repeats at lag 2.
 */
record Repeat(int lag, int length) {
  /** A hash that is shifted by 4 bits a step forgets all but this many steps. */
  private static final int WINDOW = 16;

  /** A length of 0 means that none was found. */
  static Repeat atEndOf(long[] values, int size) {
    int last = size - 1;
    int bestLag = 0;
    int best = 0;
    long wanted = 0;
    long hash = 0;
    long patience = 4L * size; // Near-repeats at every lag would take quadratic time.
    for (int at = last; at > 0 && patience > 0; at--) {
      hash = (hash << 4) + step(values, at) * Numbering.SPREAD;
      int end = at + WINDOW - 1;
      int lag = last - end;
      if (lag == 0) {
        wanted = hash;
      } else if (lag > 0 && hash == wanted) {
        if (end <= best) {
          break;
        }
        if (step(values, end - best) == step(values, last - best)) {
          int length = commonSteps(values, end, last);
          patience -= length;
          if (length > best) {
            best = length;
            bestLag = lag;
          }
        }
      }
    }
    return new Repeat(bestLag, best);
  }

  boolean isPeriodOf(int size) {
    return length >= size / 2 && lag <= size / 8;
  }

  private static int commonSteps(long[] values, int end, int laterEnd) {
    int length = 0;
    while (length < end && step(values, end - length) == step(values, laterEnd - length)) {
      length++;
    }
    return length;
  }

  private static long step(long[] values, int index) {
    return values[index] - values[index - 1];
  }
}
