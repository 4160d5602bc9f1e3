package rempi.bench.baseline;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.zip.Deflater;

/** Little-endian numbers, as a C++ program on x86 would write them, to be measured through zlib. */
final class Table {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  void add(long number, int width) {
    for (int i = 0; i < width; i++) {
      bytes.write((int) (number >> (8 * i)));
    }
  }

  /** Adds each number's distance from the line through the two before it. */
  void addPredicted(List<Integer> numbers, int width) {
    long last = 0;
    long beforeLast = 0;
    for (int number : numbers) {
      add(number - 2 * last + beforeLast, width);
      beforeLast = last;
      last = number;
    }
  }

  long deflatedSize() {
    Deflater deflater = new Deflater();
    deflater.setInput(bytes.toByteArray());
    deflater.finish();
    byte[] discarded = new byte[1 << 16];
    while (!deflater.finished()) {
      deflater.deflate(discarded);
    }
    long size = deflater.getBytesWritten();
    deflater.end();
    return size;
  }
}
