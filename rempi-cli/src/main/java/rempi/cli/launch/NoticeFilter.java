package rempi.cli.launch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import rempi.core.settings.AgentFlags;

/** Passes standard error on as it comes, without the line in which each JVM announces our flags. */
final class NoticeFilter extends OutputStream {
  private static final byte[] NOTICE = ("Picked up " + AgentFlags.CARRIER + ":").getBytes(US_ASCII);

  private final OutputStream out;
  private final ByteArrayOutputStream passed = new ByteArrayOutputStream();

  /** How much of the notice has been seen. All of it means that the line is being dropped. */
  private int matched;

  NoticeFilter(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int next) throws IOException {
    write(new byte[] {(byte) next}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    for (int i = offset; i < offset + length; i++) {
      if (matched == NOTICE.length) {
        matched = bytes[i] == '\n' ? 0 : matched;
        continue;
      }
      if (bytes[i] != NOTICE[matched]) {
        passed.write(NOTICE, 0, matched);
        matched = 0;
      }
      if (bytes[i] == NOTICE[matched]) {
        matched++;
      } else {
        passed.write(bytes[i]);
      }
    }
    passed.writeTo(out);
    passed.reset();
    out.flush();
  }

  @Override
  public void close() throws IOException {
    out.write(NOTICE, 0, matched % NOTICE.length);
    out.flush();
  }
}
