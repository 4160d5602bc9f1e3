package rempi.codec.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import rempi.codec.event.DamageException;

/** The inside of a frame: unsigned LEB128 numbers, and bytes after their length. */
final class Payload {
  private Payload() {}

  static final class Writer {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

    Writer number(long number) {
      for (; (number & ~0x7FL) != 0; number >>>= 7) {
        bytes.write((int) number | 0x80);
      }
      bytes.write((int) number);
      return this;
    }

    Writer bytes(byte[] content) {
      number(content.length);
      bytes.writeBytes(content);
      return this;
    }

    Writer append(Writer other) {
      bytes.writeBytes(other.toBytes());
      return this;
    }

    Writer text(String text) {
      return bytes(text.getBytes(UTF_8));
    }

    byte[] toBytes() {
      return bytes.toByteArray();
    }
  }

  static final class Reader {
    private final byte[] bytes;
    private int at;

    Reader(byte[] bytes) {
      this.bytes = bytes;
    }

    boolean hasMore() {
      return at < bytes.length;
    }

    long number() {
      long number = 0;
      for (int shift = 0; shift < Long.SIZE && hasMore(); shift += 7) {
        byte next = bytes[at++];
        number |= (next & 0x7FL) << shift;
        if (next >= 0) {
          return number;
        }
      }
      throw new DamageException("a frame ends inside a number");
    }

    int numberUpTo(int limit) {
      long number = number();
      if (number < 0 || number > limit) {
        throw new DamageException("a frame holds " + number + " where " + limit + " is the most");
      }
      return (int) number;
    }

    /** Passes over counted bytes, and returns where they begin. */
    int skipBytes() {
      long length = number();
      if (length < 0 || length > bytes.length - at) {
        throw new DamageException("a frame is shorter than its contents");
      }
      at += (int) length;
      return at - (int) length;
    }

    int offset() {
      return at;
    }

    String text() {
      int start = skipBytes();
      return new String(bytes, start, at - start, UTF_8);
    }
  }
}
