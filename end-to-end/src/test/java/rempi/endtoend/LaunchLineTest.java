package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.MpjDaemon;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** The user's own ways of starting a job work unchanged. */
class LaunchLineTest {
  private static final Path STARTER = Installation.mpjHome().resolve("lib/starter.jar");

  @TempDir Path folder;

  @Test
  void aScriptAroundStarterJar() throws Exception {
    Files.writeString(
        folder.resolve("run it.sh"),
        "\"$JAVA_HOME/bin/java\" -jar \"$MPJ_HOME/lib/starter.jar\" \"$@\"\n");
    Outcome recorded =
        assertReplays(withMpjHome(), List.of("sh", "run it.sh"), "Race", "multicore");

    assertThat(recorded.out().lines()).as("MPJ's banner and the result").hasSize(2);
    assertThat(recorded.err()).matches("REMPI::\\S+:  0:  Global validation code: \\d+\n");
  }

  @Test
  void starterJarHidesNeitherExitStatusNorException() throws Exception {
    List<Object> starter = List.of("rempi_record", "java", "-jar", STARTER);
    withMpjHome().run(starter, Example.of("faults.BadEnd exit").on("multicore", 1)).assertStatus(7);
    withMpjHome()
        .run(starter, Example.of("faults.BadEnd throw").on("multicore", 1))
        .assertStatus(93);
    withMpjHome().run("rempi_replay").assertStatus(93);
  }

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void mpjrunAloneReportsAnException(String device) throws Exception {
    Outcome outcome =
        new Terminal(folder).run("mpjrun", Example.of("faults.BadEnd throw").on(device, 1));
    assertThat(outcome.assertStatus(93).err()).contains("IllegalStateException: the bug");
  }

  @ParameterizedTest
  @CsvSource({"niodev, Race", "hybdev, faults.Overtaking"})
  void throughADaemon(String device, String program) throws Exception {
    try (MpjDaemon cluster = MpjDaemon.start(folder)) {
      assertReplays(cluster.terminal(), cluster.starter(), program, device);
    }
  }

  @Test
  void theAgentsFlagsAreAllThatStarterJarNeeds() throws Exception {
    String flags = withMpjHome().run("rempi", "agent-flags").assertStatus(0).out().strip();
    List<String> java = List.of("sh", "-c", "exec java " + flags + " \"$@\"", "sh");
    Outcome recorded =
        withMpjHome()
            .run("REMPI_MODE=0", java, "-jar", STARTER, Example.of("Race").on("multicore", 1));
    Outcome replayed =
        withMpjHome()
            .run(
                java,
                "-Drempi.mode=Replay",
                "-jar",
                STARTER,
                Example.of("Race").on("multicore", 2));

    assertThat(replayed.out()).contains("Replay reproduced");
    assertThat(replayed.digestLines()).hasSize(1).isEqualTo(recorded.digestLines());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }

  @Test
  void ranksInSeveralJvmsJudgeThemselvesWithoutALauncher() throws Exception {
    var terminal = new Terminal(folder);
    List<Object> job = Example.of("faults.Drifting 10 3").on("niodev", 1);
    Outcome recorded = terminal.run("REMPI_MODE=0", "mpjrun", job).assertStatus(0);
    Outcome replayed = terminal.run("REMPI_MODE=1", "mpjrun", job).assertStatus(0);

    assertThat(replayed.out()).isEqualTo(recorded.out());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
    assertThat(terminal.run("REMPI_MODE=1", "mpjrun", "-Dchange=tag", job).assertStatus(91).err())
        .contains("Replay diverged at rank 1");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--encode=0 --gzip=0",
        "--encode=rows",
        "--encode=ORDER --test-id=0",
        "--max=7 --payload=full"
      })
  void everyEncodingReplays(String flags) throws Exception {
    var terminal = new Terminal(folder);
    Example example = Example.of("Units irecv-waitany recv pending type");
    Outcome recorded =
        terminal.run(
            "rempi_record", List.of(flags.split(" ", -1)), "mpjrun", example.on("multicore", 1));
    Outcome replayed = terminal.run("rempi_replay", "mpjrun", example.on("multicore", 2));

    assertThat(recorded.assertStatus(0).digestLines())
        .isNotEmpty()
        .isEqualTo(replayed.assertStatus(0).digestLines());
  }

  private Outcome assertReplays(Terminal terminal, List<?> launcher, String program, String device)
      throws Exception {
    Example example = Example.of(program);
    Outcome other = terminal.run("rempi_record", launcher, example.on(device, 2)).assertStatus(0);
    Outcome recorded =
        terminal
            .run("rempi_record", "REMPI_DIR=run", launcher, example.on(device, 1))
            .assertStatus(0);
    Outcome replayed =
        terminal
            .run("rempi_replay", "REMPI_DIR=run", launcher, example.on(device, 2))
            .assertStatus(0);

    assertThat(replayed.digestLines())
        .isNotEqualTo(other.digestLines())
        .isEqualTo(recorded.digestLines());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
    return recorded;
  }

  private Terminal withMpjHome() {
    return new Terminal(folder).with("MPJ_HOME", Installation.mpjHome().toString());
  }
}
