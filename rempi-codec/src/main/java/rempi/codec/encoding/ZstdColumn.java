package rempi.codec.encoding;

import rempi.codec.event.DamageException;

/**
 * Residues as a zstd frame of {@link Zigzag} codes, seven bits to a byte and the lowest first, with
 * the top bit set where another byte follows: 3 and -100 become 06 and C7 01.
 */
final class ZstdColumn {
  private static final int MAX_BYTES = 10;

  private ZstdColumn() {}

  static byte[] compress(long[] residues, int size) {
    int length = 0;
    for (int i = 0; i < size; i++) {
      length += Math.max(1, (Zigzag.width(residues[i]) + 6) / 7);
    }
    byte[] bytes = new byte[length];
    int at = 0;
    for (int i = 0; i < size; i++) {
      long code = Zigzag.encode(residues[i]);
      for (; code >>> 7 != 0; code >>>= 7) {
        bytes[at++] = (byte) (code | 0x80);
      }
      bytes[at++] = (byte) code;
    }
    return ZstdFrames.compress(bytes);
  }

  static long[] decompress(byte[] frame, int size) {
    byte[] bytes = ZstdFrames.decompress(frame, 0, frame.length, size * MAX_BYTES);
    long[] residues = new long[size];
    int count = 0;
    int shift = 0;
    long code = 0;
    for (byte part : bytes) {
      if (count == size || shift >= Long.SIZE) {
        throw new DamageException("a compressed column holds more than its rows");
      }
      code |= (part & 0x7FL) << shift;
      shift += 7;
      if (part >= 0) {
        residues[count++] = Zigzag.decode(code);
        shift = 0;
        code = 0;
      }
    }
    if (count < size) {
      throw new DamageException("a compressed column holds less than its rows");
    }
    return residues;
  }
}
