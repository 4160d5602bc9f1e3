package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Runs of each program differ, and a recorded one replays exactly under other delays. */
class MatchingTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0} in {1}")
  @CsvSource({
    "Units, order",
    "Units, cdc",
    "-Derrors=true Units, rows",
    "-Dthreads=true Units, cdc",
  })
  void aReplayEqualsItsRecording(String program, String encoding) throws Exception {
    Outcome plain = run(OpenMpi.job(4, program, 1));
    Outcome recorded = run("rempi_record", "REMPI_ENCODE=" + encoding, OpenMpi.job(4, program, 2));
    assertThat(recorded.digestLines())
        .isNotEmpty()
        .hasSameSizeAs(plain.digestLines())
        .doesNotContainAnyElementsOf(plain.digestLines());

    assertSame(recorded, run("rempi_replay", OpenMpi.job(4, program, 3)));
  }

  @Test
  void clocksShrinkACausalOrderAndTheProgramSeesNoDifference() throws Exception {
    Object token = OpenMpi.job(4, "Token", 1);
    Outcome byOrder = run("rempi_record", "REMPI_DIR=order", token);
    Outcome byClock = run("rempi_record", "REMPI_DIR=cdc", "REMPI_ENCODE=cdc", token);
    assertSame(byOrder, byClock);
    assertThat(Files.size(folder.resolve("cdc/rank_1.rempi")))
        .isLessThan(Files.size(folder.resolve("order/rank_1.rempi")));

    assertSame(byClock, run("rempi_replay", "REMPI_DIR=cdc"));
  }

  private Outcome run(Object... words) throws Exception {
    return new Terminal(folder).run(words).assertStatus(0);
  }

  static void assertSame(Outcome recorded, Outcome replayed) {
    assertThat(replayed.digestLines()).isNotEmpty().isEqualTo(recorded.digestLines());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }
}
