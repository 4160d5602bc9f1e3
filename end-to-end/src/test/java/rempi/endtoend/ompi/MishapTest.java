package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Runs on Open MPI that end badly, and replays that cannot follow their recording. */
class MishapTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvSource({"throw, 93, 93", "exit, 7, 7", "abort, 5, 5", "fatal, 93, 95"})
  void aBadEndIsReplayed(String end, int recordStatus, int replayStatus) throws Exception {
    Outcome recorded = run("rempi_record", end, 1).assertStatus(recordStatus);
    MatchingTest.assertSame(recorded, run("rempi_replay", end, 2).assertStatus(replayStatus));
  }

  @Test
  void aChangedProgramDivergesAtANamedPlace() throws Exception {
    run("rempi_record", "nothing", 1).assertStatus(0);
    assertThat(run("rempi_replay", "other-tag", 2).assertStatus(91).err())
        .contains("diverged at rank 0", "tag=ANY", "tag=1", "Mishap.java:");
    assertThat(run("rempi_replay", "other-data", 2).assertStatus(91).err())
        .contains("their data is not", "Bcast(1 x INT, root=0)");
  }

  @Test
  void oneSidedCallsAreListedAsUnrecorded() throws Exception {
    run("rempi_record", "window", 1).assertStatus(0);
    assertThat(new Terminal(folder).run("rempi", "info").assertStatus(0).out())
        .containsPattern("Not recorded: +one-sided communication.*Mishap.java:");
  }

  private Outcome run(String command, String what, int jitter) throws Exception {
    return new Terminal(folder).run(command, mishap(what, jitter));
  }

  private static Object mishap(String what, int jitter) throws Exception {
    return OpenMpi.job(3, "Mishap " + what, jitter);
  }
}
