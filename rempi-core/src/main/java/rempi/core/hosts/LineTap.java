package rempi.core.hosts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Passes a stream on as it comes, but takes out each marked text, up to the end of its line. */
public final class LineTap extends OutputStream {
  private final OutputStream out;
  private final byte[] mark;
  private final Consumer<String> taker;
  private final ByteArrayOutputStream passed = new ByteArrayOutputStream();
  private final ByteArrayOutputStream taken = new ByteArrayOutputStream();

  /** How much of the mark has been seen. All of it means that the line is being taken. */
  private int matched;

  /** The mark's first character must not recur in it. The taker gets what follows the mark. */
  public LineTap(OutputStream out, String mark, Consumer<String> taker) {
    this.out = out;
    this.mark = mark.getBytes(US_ASCII);
    this.taker = taker;
  }

  @Override
  public void write(int next) throws IOException {
    write(new byte[] {(byte) next}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int i = offset; i < offset + length; i++) {
      if (matched == mark.length) {
        take(bytes[i]);
        continue;
      }
      if (bytes[i] != mark[matched]) {
        passed.write(mark, 0, matched);
        matched = 0;
      }
      if (bytes[i] == mark[matched]) {
        matched++;
      } else {
        passed.write(bytes[i]);
      }
    }
    passed.writeTo(out);
    passed.reset();
    out.flush();
  }

  /** Leaves the stream behind it open. */
  @Override
  public void close() throws IOException {
    out.write(mark, 0, matched % mark.length);
    out.flush();
  }

  private void take(byte next) {
    if (next != '\n') {
      taken.write(next);
      return;
    }
    taker.accept(taken.toString(US_ASCII));
    taken.reset();
    matched = 0;
  }
}
