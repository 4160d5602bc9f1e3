package rempi.codec.encoding;

import rempi.codec.event.DamageException;

/** Reads what {@link RangeEncoder} wrote. */
final class RangeDecoder {
  private final byte[] bytes;
  private final int end;
  private int at;

  /** How far the fraction lies above the interval's lower end. Always less than the range. */
  private long code;

  private long range = RangeEncoder.FULL;

  RangeDecoder(byte[] bytes, int offset, int length) {
    this.bytes = bytes;
    at = offset;
    end = offset + length;
    take(RangeEncoder.WINDOW_BYTES);
  }

  int bit(int[] odds, int index) {
    int before = odds[index];
    long ones = (range >>> 16) * Odds.chance(before);
    int bit;
    if (code < ones) {
      range = ones;
      bit = 1;
      odds[index] = Odds.after(before, 1);
    } else {
      code -= ones;
      range -= ones;
      bit = 0;
      odds[index] = Odds.after(before, 0);
    }
    if (range < RangeEncoder.NARROW) {
      widen();
    }
    return bit;
  }

  long raw(int width) {
    long value = 0;
    while (width > 0) {
      int part = Math.min(width, RangeEncoder.RAW_BITS);
      width -= part;
      range >>>= part;
      long digit = code / range;
      if (digit >>> part != 0) {
        throw new DamageException("raw bits lie outside their interval");
      }
      code -= digit * range;
      value = value << part | digit;
      if (range < RangeEncoder.NARROW) {
        widen();
      }
    }
    return value;
  }

  /** At least as many bytes as can still be read, to check a length before allocating it. */
  int bytesLeft() {
    return end - at + 2 * RangeEncoder.WINDOW_BYTES;
  }

  void expectEnd() {
    if (at < end) {
      throw new DamageException("a block goes on after its last row");
    }
  }

  private void widen() {
    take(RangeEncoder.STEP_BYTES);
    range <<= 8 * RangeEncoder.STEP_BYTES;
  }

  private void take(int count) {
    for (int i = 0; i < count; i++, at++) {
      code = code << 8 | (at < end ? bytes[at] & 0xFF : 0);
    }
    if (at - end > RangeEncoder.WINDOW_BYTES) {
      throw new DamageException("a block ends before its last row");
    }
  }
}
