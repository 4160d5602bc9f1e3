package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Runs of each program differ, and a recorded one replays exactly under other delays. */
class MatchingTest {
  private static final Map<String, Outcome> PLAIN_RUNS = new HashMap<>();

  @TempDir Path folder;

  @ParameterizedTest(name = "{0} with {1}")
  @CsvSource({
    "Units, REMPI_ENCODE=order",
    "Units, REMPI_ENCODE=cdc REMPI_INJECT_BARRIER=1 REMPI_SYNC_SEND=1",
    "-Derrors=true Units, REMPI_ENCODE=rows",
    "-Dthreads=true Units, REMPI_ENCODE=cdc",
    "Listeners, REMPI_ENCODE=cdc",
  })
  void aReplayEqualsItsRecording(String program, String variables) throws Exception {
    Outcome plain = plainRun(program.substring(program.lastIndexOf(' ') + 1));
    Outcome recorded = run("rempi_record", OpenMpi.words(variables), OpenMpi.job(4, program, 2));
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

  @Test
  void injectedBarriersAndSynchronousSendsTakeBufferingAway() throws Exception {
    Object job = OpenMpi.job(2, "Buffering", 1);
    assertThat(run("rempi_record", "REMPI_SYNC_SEND=1", job).out())
        .contains("sendInit=false iSend=false iBcast=true");
    assertThat(run("rempi_record", "REMPI_INJECT_BARRIER=1", job).out())
        .contains("sendInit=true iSend=true iBcast=false");
  }

  private Outcome plainRun(String program) throws Exception {
    synchronized (PLAIN_RUNS) {
      if (!PLAIN_RUNS.containsKey(program)) {
        PLAIN_RUNS.put(program, run(OpenMpi.job(4, program, 1)));
      }
      return PLAIN_RUNS.get(program);
    }
  }

  private Outcome run(Object... words) throws Exception {
    return new Terminal(folder).run(words).assertStatus(0);
  }

  static void assertSame(Outcome recorded, Outcome replayed) {
    assertThat(replayed.digestLines()).isNotEmpty().isEqualTo(recorded.digestLines());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }
}
