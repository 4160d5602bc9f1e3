package rempi.codec.encoding;

import java.util.Arrays;
import rempi.codec.event.DamageException;

/**
 * Codes unsigned 64-bit numbers as bits, and learns the odds of each bit in each context.
 *
 * <p>A number below 127 is the Elias gamma code of its successor: 5 becomes 6, binary 110, and is
 * written as 1 1 0 (two digits follow the leading one) and 1 0. A larger number is seven ones, its
 * length and its digits. Those are too rare to learn per context, and their low digits are noise.
 */
final class NumberModel {
  static final int CONTEXT_BITS = 8;

  private static final int SMALL_DIGITS = 7;
  private static final int SMALL_ODDS = 1 << SMALL_DIGITS;
  private static final int LENGTH_BITS = 6;
  private static final int LEARNT_DIGITS = 3;
  private static final int LARGE_ODDS = (1 << LENGTH_BITS) + (Long.SIZE << LEARNT_DIGITS);
  private static final int LARGE = 1 << CONTEXT_BITS;

  /** Where each context's odds start, or 0. They are set up on first use: most never are. */
  private final int[] starts = new int[LARGE + 1];

  private int[] odds = new int[8 * SMALL_ODDS];
  private int used = 1;

  void reset() {
    Arrays.fill(starts, 0);
    used = 1;
  }

  void write(RangeEncoder out, int context, long number) {
    int start = start(context, SMALL_ODDS);
    int[] odds = this.odds;
    boolean small = number >= 0 && number < SMALL_ODDS - 1;
    int successor = small ? (int) number + 1 : SMALL_ODDS;
    int lead = 1;
    for (; 2 * lead <= successor; lead *= 2) {
      out.bit(odds, start + lead, 1);
    }
    if (small) {
      out.bit(odds, start + lead, 0);
      writeDigits(out, start + lead, successor, Integer.numberOfTrailingZeros(lead));
    } else {
      writeLarge(out, number);
    }
  }

  long read(RangeDecoder in, int context) {
    int start = start(context, SMALL_ODDS);
    int[] odds = this.odds;
    for (int digits = 0; digits < SMALL_DIGITS; digits++) {
      int at = start + (1 << digits);
      if (in.bit(odds, at) == 0) {
        return readDigits(in, at, digits) - 1L;
      }
    }
    return readLarge(in);
  }

  private void writeLarge(RangeEncoder out, long number) {
    int start = start(LARGE, LARGE_ODDS);
    int digits = 63 - Long.numberOfLeadingZeros(number);
    int rest = digits - LEARNT_DIGITS;
    writeDigits(out, start, digits | 1 << LENGTH_BITS, LENGTH_BITS);
    writeDigits(out, start + largeDigits(digits), (int) (number >>> rest), LEARNT_DIGITS);
    out.raw(number, rest);
  }

  private long readLarge(RangeDecoder in) {
    int start = start(LARGE, LARGE_ODDS);
    int digits = readDigits(in, start, LENGTH_BITS) - (1 << LENGTH_BITS);
    if (digits < SMALL_DIGITS - 1) {
      throw new DamageException("a small number is written as a large one");
    }
    int rest = digits - LEARNT_DIGITS;
    long top = readDigits(in, start + largeDigits(digits), LEARNT_DIGITS);
    return top << rest | in.raw(rest);
  }

  private static int largeDigits(int digits) {
    return (1 << LENGTH_BITS) + (digits << LEARNT_DIGITS);
  }

  /** Writes the digits after the leading one, each under the odds of those before it. */
  private void writeDigits(RangeEncoder out, int tree, int number, int digits) {
    for (int left = digits; left > 0; left--) {
      out.bit(odds, tree + (number >>> left), number >>> (left - 1) & 1);
    }
  }

  private int readDigits(RangeDecoder in, int tree, int digits) {
    int number = 1;
    for (int i = 0; i < digits; i++) {
      number = 2 * number + in.bit(odds, tree + number);
    }
    return number;
  }

  private int start(int context, int size) {
    int start = starts[context];
    return start != 0 ? start : open(context, size);
  }

  private int open(int context, int size) {
    int start = used;
    used += size;
    if (used > odds.length) {
      odds = Arrays.copyOf(odds, used + used / 2);
    }
    Arrays.fill(odds, start, used, Odds.EVEN);
    starts[context] = start;
    return start;
  }
}
