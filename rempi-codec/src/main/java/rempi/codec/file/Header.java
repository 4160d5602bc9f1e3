package rempi.codec.file;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import rempi.codec.encoding.Encoding;
import rempi.codec.event.DamageException;

/**
 * What a file says about itself.
 *
 * @param run the same in all files of one recording, and in no others
 * @param settings numbers that the recorder wants back in replay
 */
public record Header(
    long run, int rank, int size, Encoding encoding, boolean zstd, List<Integer> settings) {
  public static final int FORMAT = 1;
  public static final int MAX_RANKS = 1 << 24;

  private static final byte[] MAGIC = "ReMPIJ".getBytes(US_ASCII);
  private static final int PREAMBLE = MAGIC.length + Short.BYTES;

  byte[] toBytes() {
    Payload.Writer payload = new Payload.Writer().number(run).number(rank).number(size);
    payload.number(encoding.ordinal()).number(zstd ? 1 : 0);
    for (int setting : settings) {
      payload.number(setting);
    }
    byte[] frame = new Frame(Frame.HEADER, payload.toBytes()).toBytes();
    ByteBuffer bytes = ByteBuffer.allocate(PREAMBLE + frame.length);
    return bytes.put(MAGIC).putShort((short) FORMAT).put(frame).array();
  }

  /** Reads from the start of the file, and leaves it at the next frame. */
  static Header read(RandomAccessFile file) throws IOException {
    checkPreamble(file);
    Frame frame = Frame.read(file, PREAMBLE, file.length());
    if (frame.type != Frame.HEADER) {
      throw new DamageException("it has no header");
    }
    Payload.Reader payload = new Payload.Reader(frame.payload);
    long run = payload.number();
    int rank = payload.numberUpTo(MAX_RANKS - 1);
    int size = payload.numberUpTo(MAX_RANKS);
    Encoding encoding = Encoding.values()[payload.numberUpTo(Encoding.values().length - 1)];
    boolean zstd = payload.numberUpTo(1) == 1;
    List<Integer> settings = new ArrayList<>();
    while (payload.hasMore()) {
      settings.add(payload.numberUpTo(Integer.MAX_VALUE));
    }
    return new Header(run, rank, size, encoding, zstd, List.copyOf(settings));
  }

  private static void checkPreamble(RandomAccessFile file) throws IOException {
    byte[] start = new byte[(int) Math.min(file.length(), PREAMBLE)];
    file.readFully(start);
    int compared = Math.min(start.length, MAGIC.length);
    if (start.length == 0) {
      throw new DamageException("it is empty");
    }
    if (!Arrays.equals(start, 0, compared, MAGIC, 0, compared)) {
      throw new DamageException(
          "it is not a recording of ReMPI for Java (those of the C++ ReMPI cannot be read)");
    }
    if (start.length < PREAMBLE) {
      throw new DamageException("it is truncated");
    }
    int format = ByteBuffer.wrap(start).getChar(MAGIC.length);
    if (format != FORMAT) {
      String advice = format > FORMAT ? "; a newer release is needed" : "";
      throw new DamageException(
          "it has format " + format + ", and this release reads format " + FORMAT + advice);
    }
  }
}
