package rempi.codec.encoding;

import java.util.Arrays;

/**
 * A binary range coder. The output is one long fraction; each bit narrows the interval that the
 * fraction lies in by that bit's chance. A 1 of chance 3/4 and then a 0 of chance 1/2 leave [3/8,
 * 3/4), and the single byte 0x80 names a point in it.
 */
final class RangeEncoder {
  static final int WINDOW_BYTES = 7;
  static final long FULL = 1L << (8 * WINDOW_BYTES);

  /** Below this the window moves on, by three bytes at once to make that branch rare. */
  static final long NARROW = 1L << 32;

  static final int STEP_BYTES = 3;
  static final int RAW_BITS = 16;

  private byte[] bytes = new byte[64];
  private int size;
  private long low;
  private long range = FULL;

  void reset() {
    size = 0;
    low = 0;
    range = FULL;
  }

  /** Writes a bit under {@code odds[at]}, which learns from it. */
  void bit(int[] odds, int at, int bit) {
    int before = odds[at];
    odds[at] = Odds.after(before, bit);
    long ones = (range >>> 16) * Odds.chance(before);
    long ifZero = bit - 1L; // A mask, as a branch on a coded bit is mispredicted by design.
    low += ones & ifZero;
    range = ones + ((range - 2 * ones) & ifZero);
    if (range < NARROW) {
      widen();
    }
  }

  /** Writes the low {@code width} bits of a value at exactly their size. */
  void raw(long value, int width) {
    while (width > 0) {
      int part = Math.min(width, RAW_BITS);
      width -= part;
      range >>>= part;
      low += (value >>> width & ((1 << part) - 1)) * range;
      if (range < NARROW) {
        widen();
      }
    }
  }

  /** How much has been written, to within a bit. */
  long bits() {
    return 8L * size + Long.numberOfLeadingZeros(range) - Long.numberOfLeadingZeros(FULL);
  }

  /** Ends on the roundest point of the interval, whose last zeros the decoder supplies. */
  byte[] finish() {
    int kept = 0;
    long slack = FULL - 1;
    while (((low + slack) & ~slack) >= low + range) {
      slack >>>= 8;
      kept++;
    }
    low = (low + slack) & ~slack;
    emit(kept);
    return Arrays.copyOf(bytes, size);
  }

  private void widen() {
    emit(STEP_BYTES);
    range <<= 8 * STEP_BYTES;
  }

  private void emit(int count) {
    if (low >= FULL) {
      int at = size;
      do {
        bytes[--at]++;
      } while (bytes[at] == 0);
    }
    if (size + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    for (int i = 1; i <= count; i++) {
      bytes[size++] = (byte) (low >>> (8 * (WINDOW_BYTES - i)));
    }
    low = low << (8 * count) & (FULL - 1);
  }
}
