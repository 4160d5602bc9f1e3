package rempi.codec.encoding;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rempi.codec.event.DamageException;
import rempi.codec.event.Head;
import rempi.codec.event.Rows;

/** Fixed-width rows: the head and six fields as little-endian ints, then VALUE as a long. */
final class PlainRows {
  static final int ROW_BYTES = 7 * Integer.BYTES + Long.BYTES;

  private PlainRows() {}

  static byte[] encode(Rows rows) {
    ByteBuffer out = ByteBuffer.allocate(rows.size() * ROW_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    for (int row = 0; row < rows.size(); row++) {
      out.putInt(rows.head(row))
          .putInt(rows.comm(row))
          .putInt(rows.peer(row))
          .putInt(rows.tag(row))
          .putInt(rows.count(row))
          .putInt(rows.result(row))
          .putInt(rows.detail(row))
          .putLong(rows.value(row));
    }
    return out.array();
  }

  static Rows decode(byte[] bytes, int offset, int length, int rowCount) {
    if (length != rowCount * ROW_BYTES) {
      throw new DamageException(length + " bytes cannot be " + rowCount + " plain rows");
    }
    ByteBuffer in = ByteBuffer.wrap(bytes, offset, length).order(ByteOrder.LITTLE_ENDIAN);
    Rows rows = new Rows();
    for (int row = 0; row < rowCount; row++) {
      int head = in.getInt();
      rows.add(
          Head.withKind(head, Head.kind(head)), // Refuses a kind that does not exist.
          in.getInt(),
          in.getInt(),
          in.getInt(),
          in.getInt(),
          in.getInt(),
          in.getInt(),
          in.getLong());
    }
    return rows;
  }
}
