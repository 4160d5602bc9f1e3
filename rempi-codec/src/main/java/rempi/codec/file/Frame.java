package rempi.codec.file;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.zip.CRC32C;
import rempi.codec.event.DamageException;

/** The unit of a file: a type, a payload's length, the payload, and a CRC32C of the three. */
final class Frame {
  static final byte HEADER = 'H';
  static final byte TEXT = 'T';
  static final byte NOTE = 'N';
  static final byte CHUNK = 'C';
  static final byte JOURNAL = 'J';
  static final byte FOOTER = 'F';

  private static final int PREFIX = 1 + Integer.BYTES;
  private static final int OVERHEAD = PREFIX + Integer.BYTES;
  private static final int MAX_PAYLOAD = 1 << 27;

  final byte type;
  final byte[] payload;

  Frame(byte type, byte[] payload) {
    this.type = type;
    this.payload = payload;
  }

  /** Reads the frame at {@code offset}, which must end by {@code limit}. */
  static Frame read(RandomAccessFile file, long offset, long limit) throws IOException {
    if (limit - offset < OVERHEAD) {
      throw new DamageException("it is truncated");
    }
    ByteBuffer prefix = ByteBuffer.allocate(PREFIX);
    file.seek(offset);
    file.readFully(prefix.array());
    int length = prefix.getInt(1);
    if (length < 0 || length > Math.min(MAX_PAYLOAD, limit - offset - OVERHEAD)) {
      throw new DamageException("it is truncated, or a frame's length is wrong");
    }
    Frame frame = new Frame(prefix.get(0), new byte[length]);
    file.readFully(frame.payload);
    if (file.readInt() != frame.checksum(prefix.array())) {
      throw new DamageException("a frame fails its checksum");
    }
    return frame;
  }

  int size() {
    return OVERHEAD + payload.length;
  }

  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(size()).put(type).putInt(payload.length).put(payload);
    return bytes.putInt(checksum(bytes.array())).array();
  }

  private int checksum(byte[] prefix) {
    CRC32C crc = new CRC32C();
    crc.update(prefix, 0, PREFIX);
    crc.update(payload);
    return (int) crc.getValue();
  }
}
