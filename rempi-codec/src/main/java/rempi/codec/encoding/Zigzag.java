package rempi.codec.encoding;

/** Makes numbers near zero small: 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4. */
final class Zigzag {
  private Zigzag() {}

  static long encode(long signed) {
    return signed << 1 ^ signed >> 63;
  }

  static long decode(long unsigned) {
    return unsigned >>> 1 ^ -(unsigned & 1);
  }

  /** The number of binary digits in the encoded number: a rough price for storing it. */
  static int width(long signed) {
    return Long.SIZE - Long.numberOfLeadingZeros(encode(signed));
  }
}
