package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** A job that is cut from outside loses nothing that it saw. */
class KillTest {
  private static final int RANKS = 3;

  /** Eight have each kind of victim on each device, each chunk size and each signal. */
  private static final int KILLS = Integer.getInteger("kills", 8);

  @TempDir Path folder;

  static Stream<Arguments> moments() {
    return IntStream.range(0, KILLS)
        .mapToObj(seed -> Arguments.of(seed, seed % 2 == 0 ? "multicore" : "niodev"));
  }

  @ParameterizedTest(name = "moment {0} on {1}")
  @MethodSource("moments")
  void replayShowsAllThatWasSeen(int seed, String device) throws Exception {
    var random = new Random(seed * 7919L);
    // Small chunks, so that kills also strike while one is being written.
    String chunk = "REMPI_MAX=" + List.of(1, 50, 1000, 65536).get(seed / 2 % 4);
    String signal = seed / 6 % 3 == 1 ? "TERM" : "KILL";
    Outcome recorded;
    try (Running job =
        new Terminal(folder).start("rempi_record", chunk, "mpjrun", endless(device, seed))) {
      job.awaitOutput("rank 0 got");
      Thread.sleep(random.nextInt(300));
      List<ProcessHandle> victims = new ArrayList<>(ranksOf(job));
      switch (seed % 3) {
        case 1 -> victims = List.of(victims.get(random.nextInt(victims.size())));
        case 2 -> {
          // The launcher too, so that nobody tidies up.
          victims.add(0, job.handle());
          signal = "KILL";
        }
        default -> {}
      }
      signal(signal, victims);
      recorded = job.finish().assertStatus(victims.contains(job.handle()) ? 137 : 93);
    }

    Outcome replayed = replay("mpjrun", endless(device, -seed));
    for (int rank = 0; rank < RANKS; rank++) {
      List<String> seen = linesOf(rank, recorded);
      List<String> repeated = linesOf(rank, replayed);
      // A rank may be killed between an outcome and its print.
      assertThat(repeated.size()).isBetween(seen.size(), seen.size() + 1);
      assertThat(repeated.subList(0, seen.size())).isEqualTo(seen);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void keepsAnUnwaitedMatchAndARunOfMisses(String device) throws Exception {
    List<Object> program = Example.of("faults.Abandoned").on(device, 1);
    Outcome recorded;
    try (Running job = new Terminal(folder).start("rempi_record", "mpjrun", program)) {
      job.awaitOutput("missed 200000 times");
      signal("KILL", ranksOf(job));
      recorded = job.finish().assertStatus(93);
    }
    Outcome replayed = replay();

    assertThat(replayed.out()).startsWith("got message 2").startsWith(recorded.out());
    assertThat(replayed.out().lines().count())
        .isLessThanOrEqualTo(recorded.out().lines().count() + 1);
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }

  @ParameterizedTest
  @CsvSource({"INT, multicore, 130", "INT, niodev, 130", "TERM, niodev, 143"})
  void interruptingTheLauncherLeavesARecordingAndNoProcess(String signal, String device, int status)
      throws Exception {
    // A build that runs in the background hands down an ignored SIGINT.
    List<String> asInATerminal = List.of("env", "--default-signal=INT");
    try (Running job =
        new Terminal(folder).start(asInATerminal, "rempi_record", "mpjrun", endless(device, 1))) {
      job.awaitOutput("rank 0 got");
      List<ProcessHandle> processes = job.descendants();
      signal(signal, List.of(job.handle()));
      job.finish().assertStatus(status);
      assertThat(processes).isNotEmpty().noneMatch(process -> process.info().command().isPresent());
    }
    replay();
  }

  /** On niodev, a rank that outlives its peer by a moment may throw, and so must its replay. */
  private Outcome replay(Object... command) throws Exception {
    List<RankSummary> threw = Recording.open(folder).ended(Ending.How.THREW);
    assertThat(threw).allMatch(rank -> rank.ending().detail().contains("XDevException"));
    Outcome replayed = new Terminal(folder).run("rempi_replay", List.of(command));
    assertThat(replayed.assertStatus(threw.isEmpty() ? 95 : 93).err())
        .contains(
            threw.isEmpty()
                ? "every rank reached its end"
                : "reproduced the recorded run, in which rank");
    return replayed;
  }

  private static List<Object> endless(String device, int jitter) {
    return List.of("-Djitter=" + jitter, Example.of("faults.Endless").onRanks(device, RANKS));
  }

  private static List<ProcessHandle> ranksOf(Running job) {
    return job.descendants().stream()
        .filter(process -> process.children().findAny().isEmpty())
        .toList();
  }

  private void signal(String name, List<ProcessHandle> processes) throws Exception {
    List<Long> ids = processes.stream().map(ProcessHandle::pid).toList();
    new Terminal(folder).run("sh", "-c", "kill -s " + name + " \"$@\"", "sh", ids);
  }

  private static List<String> linesOf(int rank, Outcome outcome) {
    // SIGKILL can end a write to a file at a page boundary.
    String whole = outcome.out().substring(0, outcome.out().lastIndexOf('\n') + 1);
    return whole.lines().filter(line -> line.startsWith("rank " + rank + " ")).toList();
  }
}
