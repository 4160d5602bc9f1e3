package rempi.endtoend.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** What every recording and replay tells of a job that cannot go on. */
class HangTest {
  private static final String CYCLE = "Cycle: rank 0 -> rank 1 -> rank 0";

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void aDeadlockIsToldOnceAndReplays(Library library) throws Exception {
    Terminal terminal = new Terminal(folder);
    String site = library.markedSite("receiveFirst");
    Outcome recorded;
    try (Running job = terminal.start("rempi_record", library.job("receiveFirst"))) {
      job.awaitError("The job stays as it is");
      assertThat(terminal.run("rempi", "status").assertStatus(92).out())
          .contains("The job is running.", "rank 0: blocked", "rank 2: blocked", site, CYCLE);
      job.handle().destroy();
      recorded = job.finish();
    }
    assertThat(recorded.err()).containsOnlyOnce(CYCLE).contains(site);
    assertThat(terminal.run("rempi", "status").assertStatus(92).out())
        .contains("The job is over.", site);

    Outcome replayed = terminal.run("rempi_replay").assertStatus(92);
    assertThat(replayed.err()).contains("Replay reproduced", site, CYCLE);
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }

  @ParameterizedTest
  @EnumSource(names = {"NIODEV", "OPEN_MPI"})
  void anInjectedBarrierShowsWhatBufferingHides(Library library) throws Exception {
    Terminal terminal = new Terminal(folder).with("REMPI_ON_HANG", "exit");
    terminal.run("rempi_record", library.job("rootRunsAhead")).assertStatus(0);
    terminal
        .run("rempi_record", "REMPI_INJECT_BARRIER=1", library.job("rootRunsAhead"))
        .assertStatus(92);
  }

  @ParameterizedTest
  @EnumSource(names = {"NIODEV", "OPEN_MPI"})
  void aSleepingRankIsNoDeadlockAndAKilledOneIsNamed(Library library) throws Exception {
    Terminal terminal = new Terminal(folder).with("REMPI_ON_HANG", "exit");
    try (Running job = terminal.start("rempi_record", library.job("sleepsForEver"))) {
      job.awaitOutput("asleep");
      // Nothing else tells when rank 0 has come to its barrier.
      job.await(
          "a blocked rank",
          () ->
              terminal
                  .run("rempi", "status")
                  .assertStatus(0)
                  .out()
                  .contains("waits for ranks 1-2"));
      String status = terminal.run("rempi", "status").assertStatus(0).out();
      assertThat(status).contains("rank 0: blocked", "waits for ranks 1-2", "rank 1: running");

      MatchResult process =
          Pattern.compile("rank 1: running \\(process (\\d+)")
              .matcher(status)
              .results()
              .findFirst()
              .orElseThrow();
      job.descendants().stream()
          .filter(each -> process.group(1).equals("" + each.pid()))
          .forEach(ProcessHandle::destroyForcibly);
      assertThat(job.finish().assertStatus(93).err()).contains("Rank 1 was killed");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void survivorsAreToldWhoDiedAndSoIsTheirReplay(String device) throws Exception {
    Terminal terminal = new Terminal(folder);
    Example survivors = Example.of("faults.Survivors");
    Outcome recorded =
        terminal
            .run("rempi_record", "REMPI_ON_FAILURE=throw", "mpjrun", survivors.on(device, 1))
            .assertStatus(93);
    Outcome replayed =
        terminal.run("rempi_replay", "mpjrun", survivors.on(device, 2)).assertStatus(93);

    assertThat(recorded.err()).contains("Rank 2 threw java.lang.IllegalStateException: the bug");
    assertThat(recorded.digestLines())
        .singleElement()
        .asString()
        .matches("\\[\\w+, \\w+, FAILED, \\w+\\].*")
        .endsWith(
            "Barrier named rank 2, Recv named rank 2, Ssend named rank 2, Probe named rank 2, Waitany named rank 2, living returned");
    assertThat(replayed.digestLines()).isEqualTo(recorded.digestLines());
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }
}
