package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;
import rempi.endtoend.programs.ExitsAtOnce;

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
  void aRankThatExitsBeforeInitStaysForOneThatStartsLate() throws Exception {
    OpenMpi.requireJar();
    // Rank 1 comes first in the recorded run, and last in the replay.
    String script =
"""
if [ "$OMPI_COMM_WORLD_RANK" = 0 ]; then
  until [ -e once ]; do sleep 0.1; done
  exec java -cp "$0" "$1" 7
fi
[ ! -e once ] || sleep 4
java -cp "$0" "$1" 0 && touch once
""";
    List<Object> job =
        List.of(
            OpenMpi.onThisHost(2),
            "sh",
            "-c",
            script,
            Path.of("target/test-classes").toAbsolutePath(),
            ExitsAtOnce.class.getName());
    new Terminal(folder).run("rempi_record", job).assertStatus(7);

    assertThat(new Terminal(folder).run("rempi_replay", job).assertStatus(7).err())
        .contains("reproduced the recorded run");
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
