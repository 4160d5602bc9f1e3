package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** The archive, as a user who is not root finds it: read-only, under an odd path, through links. */
class ArchiveTest {
  @TempDir static Path root;
  private static Path home;

  @BeforeAll
  static void install() throws Exception {
    home = Files.createDirectory(root.resolve("my tools é"));
    Path archive =
        Path.of("../dist/target/rempi-" + System.getProperty("rempi.version") + ".tar.gz")
            .toAbsolutePath();
    Terminal terminal = new Terminal(home);
    terminal.run("tar", "xzf", archive, "--strip-components=1").assertStatus(0);
    terminal.run("chmod", "-R", "a+rX,a-w", home).assertStatus(0);
    terminal.run("chmod", "a+rx", root).assertStatus(0);
    Files.createDirectory(root.resolve("links"));
    for (String command : List.of("rempi", "rempi_record", "rempi_replay", "mpjrun")) {
      Files.createSymbolicLink(
          root.resolve("links").resolve(command), home.resolve("bin").resolve(command));
    }
  }

  /** The JDK that runs the tests, and each other one that {@code -Drempi.jdks} lists. */
  static Stream<String> jdks() {
    return Stream.concat(
            Stream.of(System.getProperty("java.home")),
            Stream.of(System.getProperty("rempi.jdks", "").split(",", -1)))
        .filter(jdk -> !jdk.isEmpty());
  }

  @ParameterizedTest
  @MethodSource("jdks")
  void recordsAndReplaysWithNothingButAJdk(String jdk) throws Exception {
    Path work = Files.createTempDirectory(root, "work");
    new Terminal(work).run("chmod", "a+rwx", work).assertStatus(0);
    Terminal terminal =
        new Terminal(work)
            .with("JAVA_HOME", jdk)
            .with("PATH", root.resolve("links") + ":/usr/bin:/bin");
    List<String> user =
        System.getProperty("user.name").equals("root")
            ? List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
            : List.of();
    for (String device : List.of("multicore", "niodev")) {
      Outcome recorded =
          terminal
              .run(
                  user,
                  "rempi_record",
                  "REMPI_DIR=" + device,
                  "mpjrun",
                  "-np",
                  3,
                  "-dev",
                  device,
                  "-cp",
                  home.resolve("examples/mpj-examples.jar"),
                  "rempi.apps.TaskFarm")
              .assertStatus(0);
      Outcome replayed = terminal.run(user, "rempi_replay", "REMPI_DIR=" + device).assertStatus(0);

      assertThat(replayed.out()).isNotBlank().isEqualTo(recorded.out());
      assertThat(recorded.err().lines())
          .singleElement()
          .asString()
          .contains("Global validation code");
      assertThat(replayed.err().lines())
          .hasSize(3)
          .last()
          .isEqualTo("rempi: Replay reproduced the recorded run.");
    }
  }

  @Test
  void namesTheLicenceOfEachLibrary() throws IOException {
    String table = Files.readString(home.resolve("licenses/README.md")).toLowerCase(Locale.ROOT);
    try (Stream<Path> jars = Files.list(home.resolve("lib/cli"))) {
      assertThat(
              jars.map(jar -> jar.getFileName().toString().replaceFirst("-.*", ""))
                  .filter(name -> !name.equals("rempi")))
          .isNotEmpty()
          .allSatisfy(name -> assertThat(table).contains(name));
    }
  }

  @Test
  void completesCommandsInBash() throws Exception {
    String complete =
        ". completion/rempi.bash; COMP_WORDS=(rempi veri); COMP_CWORD=1; COMP_LINE='rempi veri'; _complete_rempi; echo \"${COMPREPLY[@]}\"";
    assertThat(new Terminal(home).run("bash", "-c", complete).assertStatus(0).out().strip())
        .isEqualTo("verify");
  }
}
