package rempi.cli.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** While it is open, what we would say on standard error goes to the log, if there is one. */
final class Capture implements AutoCloseable {
  private final PrintStream terminal = System.err;
  private @Nullable PrintStream file;

  Capture(@Nullable Path log) throws IOException {
    if (log != null) {
      Files.write(log, new byte[0]);
      file = new PrintStream(new FileOutputStream(log.toFile(), true), true, UTF_8);
      System.setErr(file);
    }
  }

  @Override
  public void close() {
    if (file != null) {
      System.setErr(terminal);
      file.close();
    }
  }
}
