package rempi.endtoend.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

class CheckTest {
  /** Program, the rank to blame, the statuses on MPJ and on Open MPI, and words of the report. */
  private static final String FAULTS =
      """
      receiveFirst               | 0 | 92 92 | Cycle: rank 0 -> rank 1 -> rank 0
      sendRing                   | 2 | 92 92 | Cycle: rank 0 -> rank 1 -> rank 2 -> rank 0
      reliesOnBuffering          | 1 | 92 92 | 1 from rank 1 to rank 2 with tag 0
      wrongTag                   | 1 | 92 92 | 1 from rank 0 to rank 1 with tag 5
      wrongSource                | 1 | 92 92 | 1 from rank 0 to rank 1 with tag 0
      wrongCommunicator          | 1 | 92 92 | 1 from rank 0 to rank 1 with tag 0
      oneReceiveTooMany          | 0 | 92 92 | waits for any rank
      stolenByWildcard           | 0 | 92 92 | Cycle: rank 0 -> rank 1 -> rank 0
      probeForNothing            | 2 | 92 92 | Probe(source=ANY, tag=0)
      waitAnyForNothing          | 0 | 92 92 | waits for ranks 1-2
      waitAllForOneTooMany       | 0 | 92 92 | Cycle: rank 0 -> rank 2 -> rank 0
      receiveBeforeBarrier       | 0 | 92 92 | Cycle: rank 0 -> rank 1 -> rank 0
      broadcastBeforeSend        | 1 | 92 92 | Cycle: rank 0 -> rank 1 -> rank 0
      crossedCommunicators       | 0 | 92 92 | waits for ranks 1-2
      joinsItself                | 1 | 92 92 | a wait for another thread
      otherOperation             | 2 | 94 94 | ranks 0-1: Bcast(1 x INT, root=0)
      otherRoot                  | 1 | 94 94 | ranks 0, 2: Bcast(1 x INT, root=0)
      otherReduction             | 2 | 94 94 | rank 2: Allreduce(1 x INT, op=MAX)
      otherCount                 | 2 | 94 94 | rank 2: Bcast(3 x INT, root=0)
      otherType                  | 2 | 93 94 | rank 2: Bcast(1 x FLOAT, root=0)
      otherOrder                 | 0 | 94 94 | ranks 1-2: Barrier()
      othersFinalize             | 1 | 94 94 | ranks 0, 2: Finalize()
      oneRoundMore               | 2 | 94 94 | at collective 51 of the world
      otherRootInPart            | 0 | 94 94 | of the communicator of ranks 0-1
      otherNonBlockingCollective | 0 | -- 94 | Collective mismatch
      intAsFloat                 | 1 | 93 94 | Type mismatch
      intAsFloatByWildcard       | 2 | 93 94 | rank 1: Send(1 x INT, dest=2, tag=7)
      tooLong                    | 1 | 93 93 | Truncation
      tooLongAndWaiting          | 1 | 93 -- | Truncation
      slightlyTooLong            | 1 | 93 93 | rank 0: Send(3 x INT, dest=1, tag=0)
      bufferReused               | 0 | 94 94 | Send buffer changed while in flight
      sendNeverWaited            | 2 | 94 94 | Request never completed
      receiveNeverWaited         | 1 | 94 94 | Request never completed
      neverReceived              | 0 | 94 94 | Message never received
      communicatorNeverFreed     | 0 | -- 94 | 3 times in all, on ranks 0-2
      typeNeverFreed             | 1 | -- 94 | the datatype made
      negativeDestination        | 1 | 93 93 | ank 1
      """;

  @TempDir Path folder;

  static Stream<Arguments> faults() {
    return FAULTS
        .lines()
        .map(line -> Arrays.stream(line.split("\\|", -1)).map(String::strip).toList())
        .flatMap(
            row ->
                Stream.of(
                    arguments(
                        Library.MULTICORE,
                        row.get(0),
                        row.get(1),
                        row.get(2).substring(0, 2),
                        row.get(3)),
                    arguments(
                        Library.OPEN_MPI,
                        row.get(0),
                        row.get(1),
                        row.get(2).substring(3),
                        row.get(3))))
        .filter(row -> !row.get()[3].equals("--"));
  }

  @ParameterizedTest(name = "{1} on {0}")
  @MethodSource("faults")
  void blamesTheRankAndTheLine(Library library, String program, int rank, int status, String words)
      throws Exception {
    String syncSend = "REMPI_SYNC_SEND=" + program.equals("reliesOnBuffering");
    Outcome checked = run("rempi", "check", syncSend, library.job(program)).assertStatus(status);

    assertThat(checked.err())
        .contains(words)
        .containsPattern("[Rr]ank " + rank + "\\b.*" + Pattern.quote(library.markedSite(program)));
  }

  @ParameterizedTest
  @EnumSource
  void blamesNoCorrectProgram(Library library) throws Exception {
    Outcome checked = run("rempi", "check", "--sync-send", library.job("correct")).assertStatus(0);

    assertThat(checked.out()).contains("32 correct programs ran");
    assertThat(checked.err())
        .contains("The check has no findings.")
        .containsPattern("rank 1: (1[5-9]|[2-9]\\d|\\d{3})\\.\\d+ s in MPI")
        .containsPattern("rank 0: .* largest buffer 4000 bytes in .*shorterThanItsReceive");
  }

  @ParameterizedTest
  @EnumSource
  void findsAMissingFinalize(Library library) throws Exception {
    assertThat(run("rempi", "check", library.job("missingFinalize")).assertStatus(94).err())
        .containsPattern("Missing Finalize\n  rank 0 ends without one, after Init at .*Bugs.main");
  }

  @ParameterizedTest
  @EnumSource
  void aFindingReplays(Library library) throws Exception {
    Outcome checked = run("rempi", "check", library.job("othersFinalize")).assertStatus(94);
    Outcome replayed = run("rempi_replay").assertStatus(94);

    assertThat(replayed.validationCode()).isEqualTo(checked.validationCode());
    assertThat(replayed.err()).contains(library.markedSite("othersFinalize"));
  }

  @Test
  void jsonIsAloneOnStandardOutput() throws Exception {
    Outcome checked =
        run("rempi", "check", "--json", Library.MULTICORE.job("bufferReused")).assertStatus(94);

    JsonNode report = new ObjectMapper().readTree(checked.out());
    assertThat(report.at("/findings/0/kind").asText()).isEqualTo("BUFFER_CHANGED");
    assertThat(report.at("/findings/0/ranks").toString()).isEqualTo("[0]");
    assertThat(report.at("/findings/0/site").asText())
        .endsWith(Library.MULTICORE.markedSite("bufferReused"));
    assertThat(report.at("/ranks/2/peakHeapBytes").asLong()).isPositive();
  }

  private Outcome run(Object... words) throws Exception {
    return new Terminal(folder).run(List.of(words));
  }
}
