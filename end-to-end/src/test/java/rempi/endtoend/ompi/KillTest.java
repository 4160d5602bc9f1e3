package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** A job on Open MPI that is killed in full flight loses nothing that it saw. */
class KillTest {
  private static final int RANKS = 3;

  /** Raise it with {@code -DopenMpiKills=N} for a soak. */
  private static final int KILLS = Integer.getInteger("openMpiKills", 2);

  @TempDir Path folder;

  static IntStream moments() {
    return IntStream.range(0, KILLS);
  }

  @ParameterizedTest(name = "moment {0}")
  @MethodSource("moments")
  void replayShowsAllThatWasSeen(int seed) throws Exception {
    var random = new Random(seed * 7919L);
    String program = "-Dthreads=" + (seed % 3 == 2) + " Endless ";
    List<String> variables =
        List.of(
            "REMPI_ENCODE=" + (seed % 2 == 0 ? "order" : "cdc"),
            "REMPI_MAX=" + (1 << random.nextInt(12)));
    var terminal = new Terminal(folder);
    try (Running job =
        terminal.start("rempi_record", variables, OpenMpi.job(RANKS, program + "seen", seed))) {
      int rounds = 1 + random.nextInt(200);
      job.await("some rounds", () -> lines("seen", 0).size() >= rounds);
      List<ProcessHandle> ranks = OpenMpi.ranksOf(job);
      // Where only one is killed, mpirun ends the others.
      (seed % 4 == 1 ? List.of(ranks.get(random.nextInt(RANKS))) : ranks)
          .forEach(ProcessHandle::destroyForcibly);
      job.finish().assertStatus(93);
    }

    terminal.run("rempi_replay", OpenMpi.job(RANKS, program + "again", -seed - 1)).assertStatus(95);

    for (int rank = 0; rank < RANKS; rank++) {
      List<String> seen = lines("seen", rank);
      List<String> again = lines("again", rank);
      // A rank may be killed between an outcome and its line.
      assertThat(again.size()).isBetween(seen.size(), seen.size() + 1);
      assertThat(again.subList(0, seen.size())).isEqualTo(seen);
    }
  }

  private List<String> lines(String name, int rank) throws IOException {
    Path file = folder.resolve(name + "-" + rank);
    String text = Files.exists(file) ? Files.readString(file) : "";
    // SIGKILL can end a write at a page boundary.
    return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
  }
}
