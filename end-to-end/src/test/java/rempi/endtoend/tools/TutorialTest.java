package rempi.endtoend.tools;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.cli.Installation;
import rempi.endtoend.harness.Ports;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** Types the tutorial's commands, and looks for the output that it shows after each. */
class TutorialTest {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+)\n(.*?)^```$");

  @TempDir Path folder;
  private final Deque<MatchResult> blocks = new ArrayDeque<>();

  @Test
  void leadsFromTheFlakyProgramToItsFix() throws Exception {
    BLOCK
        .matcher(Files.readString(Installation.bin().resolveSibling("docs/tutorial.md")))
        .results()
        .forEach(blocks::add);
    int port = Ports.free();
    Terminal terminal = new Terminal(folder).with("REMPI_DEBUG_PORT", Integer.toString(port));
    Path screen = Files.createFile(folder.resolve("screen"));
    Files.createFile(folder.resolve("exports"));
    assertThat(blocks).hasSizeGreaterThan(10);

    while (!blocks.isEmpty()) {
      String script =
          ". ./exports; exec >screen 2>&1\n" + next("sh") + "export -p | grep CLASSPATH >exports";
      Pattern shown = pattern(next("text"));
      try (Running shell = terminal.start("sh", "-c", script)) {
        if (!blocks.isEmpty() && blocks.peek().group(1).equals("jdb")) {
          shell.await("the stop", () -> Files.readString(screen).contains("jdb -attach"));
          debug(shell, port, next("jdb"), pattern(next("text")));
        }
        shell.finish();
      }
      assertThat(screen).content().containsPattern(shown);
    }
  }

  /** Types only while the JVM stands still, as a person would. */
  private void debug(Running replay, int port, String commands, Pattern shown) throws Exception {
    Path screen = folder.resolve("jdb-screen");
    Process jdb =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "jdb").toString(),
                "-attach",
                "127.0.0.1:" + port)
            .redirectErrorStream(true)
            .redirectOutput(screen.toFile())
            .start();
    try {
      long prompts = 0;
      for (String command : commands.lines().toList()) {
        long wanted = ++prompts;
        replay.await(
            "jdb's prompt",
            () ->
                Pattern.compile("\\w\\[1] ").matcher(Files.readString(screen)).results().count()
                    >= wanted);
        jdb.getOutputStream().write((command + "\n").getBytes(UTF_8));
        jdb.getOutputStream().flush();
      }
      replay.finish();
      assertThat(screen).content().containsPattern(shown);
    } finally {
      jdb.destroyForcibly().waitFor();
    }
  }

  private String next(String language) {
    MatchResult block = blocks.remove();
    assertThat(block.group(1)).as("the language of %s", block.group(2)).isEqualTo(language);
    return block.group(2);
  }

  /** The lines in this order, with any others between them. */
  private static Pattern pattern(String shown) {
    return Pattern.compile(
        shown
            .lines()
            .map(
                line ->
                    Arrays.stream(line.split("…", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining(".*")))
            .collect(Collectors.joining("(?s:.*?)")));
  }
}
