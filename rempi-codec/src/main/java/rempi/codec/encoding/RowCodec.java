package rempi.codec.encoding;

import rempi.codec.event.Rows;

/** Turns rows into a self-contained block of bytes, and back. For one thread at a time. */
public final class RowCodec {
  public RowCodec(Encoding encoding, boolean zstd) {}

  public byte[] encode(Rows rows) {
    return PlainRows.encode(rows);
  }

  public static Rows decode(byte[] bytes, int offset, int length, int rowCount) {
    return PlainRows.decode(bytes, offset, length, rowCount);
  }
}
