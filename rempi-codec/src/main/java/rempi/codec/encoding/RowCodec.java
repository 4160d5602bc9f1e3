package rempi.codec.encoding;

import java.util.Objects;
import rempi.codec.event.DamageException;
import rempi.codec.event.Rows;

/**
 * Turns any rows into a block of bytes that needs nothing but its row count to be read again.
 * docs/compression.md specifies the bytes. An instance keeps scratch memory, in proportion to its
 * largest block, and is for one thread at a time.
 */
public final class RowCodec {
  // The first byte of a block. Part of the file format.
  private static final byte PLAIN = 0;
  private static final byte PLAIN_ZSTD = 1;
  private static final byte COLUMNAR = 2;

  private final Encoding encoding;
  private final boolean zstd;
  private final ColumnarRows columnar;

  /** With {@code zstd} off, no block needs zstd's native library, to be written or read. */
  public RowCodec(Encoding encoding, boolean zstd) {
    this.encoding = encoding;
    // Plain rows always need it, perhaps first when it is too late to load it.
    this.zstd = zstd && (encoding != Encoding.ROWS || ZstdFrames.isAvailable());
    columnar = new ColumnarRows(zstd);
  }

  /** The block is at most one byte longer than the plain rows. */
  public byte[] encode(Rows rows) {
    if (rows.size() > Rows.MAX) {
      throw new IllegalArgumentException(rows.size() + " rows do not fit in one block");
    }
    int plainSize = rows.size() * PlainRows.ROW_BYTES;
    if (encoding != Encoding.ROWS && rows.size() > 0) {
      byte[] body = columnar.encode(rows);
      if (body.length < plainSize) {
        return block(COLUMNAR, body);
      }
    }
    byte[] plain = PlainRows.encode(rows);
    if (encoding == Encoding.ROWS && zstd) {
      byte[] frame = ZstdFrames.compress(plain);
      if (frame.length < plainSize) {
        return block(PLAIN_ZSTD, frame);
      }
    }
    return block(PLAIN, plain);
  }

  /**
   * Reads a block of any encoding. It has no checksum, so damage may also give other rows.
   *
   * @throws DamageException if the bytes are not a block of {@code rowCount} rows
   */
  public static Rows decode(byte[] bytes, int offset, int length, int rowCount) {
    Objects.checkFromIndexSize(offset, length, bytes.length);
    if (length == 0 || rowCount < 0 || rowCount > Rows.MAX) {
      throw new DamageException(length + " bytes cannot be a block of " + rowCount + " rows");
    }
    byte layout = bytes[offset];
    if (layout == PLAIN) {
      return PlainRows.decode(bytes, offset + 1, length - 1, rowCount);
    }
    if (layout == PLAIN_ZSTD) {
      int plainSize = rowCount * PlainRows.ROW_BYTES;
      byte[] plain = ZstdFrames.decompress(bytes, offset + 1, length - 1, plainSize);
      return PlainRows.decode(plain, 0, plain.length, rowCount);
    }
    if (layout == COLUMNAR && rowCount > 0) {
      return ColumnarRows.decode(bytes, offset + 1, length - 1, rowCount);
    }
    throw new DamageException("a block of " + rowCount + " rows has the unknown layout " + layout);
  }

  private static byte[] block(byte layout, byte[] body) {
    byte[] block = new byte[1 + body.length];
    block[0] = layout;
    System.arraycopy(body, 0, block, 1, body.length);
    return block;
  }
}
