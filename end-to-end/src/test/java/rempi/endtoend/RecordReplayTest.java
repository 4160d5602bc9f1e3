package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Two recordings of each program differ, and each replays exactly under other delays. */
class RecordReplayTest {
  private static final List<String> PROGRAMS =
      List.of(
          "Units recv probe exchange type sizes comm",
          "Units irecv isend request pending",
          "Token",
          "MiniMcb");

  /** These make no call that the others do not, so only a soak also runs them on niodev. */
  private static final List<String> PATTERNS =
      List.of("Race", "TaskFarm", "Halo", "Particles", "Hypre");

  @TempDir Path folder;

  static Stream<Arguments> programsOnDevices() {
    List<String> all = Stream.concat(PROGRAMS.stream(), PATTERNS.stream()).toList();
    return Stream.concat(
        on("multicore", all), on("niodev", Boolean.getBoolean("soak") ? all : PROGRAMS));
  }

  private static Stream<Arguments> on(String device, List<String> programs) {
    return programs.stream().map(program -> Arguments.of(program, device));
  }

  @ParameterizedTest(name = "{0} on {1}")
  @MethodSource("programsOnDevices")
  void eachReplayEqualsItsOwnRecording(String program, String device) throws Exception {
    Example example = Example.of(program);
    Outcome first = run("rempi_record", "first", example.on(device, 1));
    Outcome second = run("rempi_record", "second", example.on(device, 2));
    assertThat(first.digestLines())
        .isNotEmpty()
        .hasSameSizeAs(second.digestLines())
        .doesNotContainAnyElementsOf(second.digestLines());
    assertThat(first.validationCode()).isNotEqualTo(second.validationCode());

    assertSame(first, run("rempi_replay", "first", example.on(device, 3)));
    assertSame(second, run("rempi_replay", "second", example.on(device, 4)));
  }

  private Outcome run(String command, String recording, List<Object> job) throws Exception {
    return new Terminal(folder)
        .run(command, "REMPI_DIR=" + folder.resolve(recording), "mpjrun", job)
        .assertStatus(0);
  }

  private static void assertSame(Outcome recorded, Outcome replayed) {
    assertThat(replayed.out()).isEqualTo(recorded.out());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }
}
