package rempi.cli.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import org.junit.jupiter.api.Test;

class ProgressTest {
  /** The bar's library draws on a thread of its own, and says nothing if that fails. */
  @Test
  void aTerminalShowsTheCount() {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    try (Progress progress = new Progress("Hunting", 8, new PrintStream(screen, true, UTF_8))) {
      progress.step();
      progress.step();
    }

    assertThat(screen.toString(UTF_8)).contains("Hunting", "2/8");
  }
}
