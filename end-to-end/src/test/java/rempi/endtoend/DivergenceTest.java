package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Each way in which a replay can differ from its recording is found, placed and named. */
class DivergenceTest {
  private static final String SHORT = "faults.Drifting 10 3";
  private static final String LONG = "faults.Drifting 600 400";

  @TempDir static Path folder;

  @BeforeAll
  static void record() throws Exception {
    run("rempi_record", "short", SHORT, "multicore", "").assertStatus(0);
    run("rempi_record", "long", LONG, "multicore", "").assertStatus(0);
    new Terminal(folder)
        .run(
            "rempi_record",
            "REMPI_DIR=exact",
            "REMPI_EXACT=1",
            "mpjrun",
            Example.of(LONG).on("multicore", 1))
        .assertStatus(0);
  }

  @ParameterizedTest(name = "{1} in the {0} run")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          short | call     | rank 0, thread 0 .*event 10, call 20 | Recv\\(2 x INT, source=ANY, tag=0\\) at .*collect | Probe\\(source=ANY, tag=0\\) at .*collect\\(Drifting.java:\\d+
          short | selector | rank 0, thread 0 .*event 10, call 20 | Recv\\(2 x INT, source=ANY, tag=0\\)   | Recv\\(2 x INT, source=ANY, tag=9\\)
          short | tag      | rank 1, thread 0 .*call 8            | Send\\(1 x INT, dest=0, tag=0\\)       | Send\\(1 x INT, dest=0, tag=9\\) at .*contribute
          short | count    | rank 1, thread 0 .*call 9            | Recv\\(1 x INT, source=0, tag=1\\)     | Recv\\(2 x INT, source=0, tag=1\\)
          short | return   | rank 0, thread 0 .*call 20           | Recv\\(2 x INT                         | the thread ends after Send
          short | exit     | rank 1, thread 0 .*call 8            | Send\\(1 x INT                         | the program exits with status 0 at .*contribute
          short | throw    | rank 1, thread 0 .*call 8            | Send\\(1 x INT                         | the thread throws .*a new bug at .*contribute
          short | encore   | rank \\d, thread 0                   | the end of the thread                  | Wait\\(\\) at .*main
          long  | call     | rank 0, thread 0 .*event 1201, call 2402 | Recv\\(source=ANY, tag=0\\) at .*collect | Probe\\(source=ANY, tag=0\\)
          long  | selector | rank 0, thread 0 .*event 1201, call 2402 | Recv\\(source=ANY, tag=0\\)        | Recv\\(source=ANY, tag=9\\)
          long  | count    | rank 1, thread 0                     | checkpoint                             | checkpoint .*\\n.*first difference is in calls 577 to 864
          exact | count    | rank 1, thread 0 .*call 803          | Recv\\(1 x INT, source=0, tag=1\\)     | Recv\\(2 x INT, source=0, tag=1\\)
          """)
  void stopsAtTheFirstDifference(
      String recording, String change, String place, String expected, String actual)
      throws Exception {
    Outcome replay =
        run(
            "rempi_replay",
            recording,
            recording.equals("short") ? SHORT : LONG,
            "multicore",
            change);

    assertThat(replay.assertStatus(91).err())
        .containsPattern(
            "Replay diverged at "
                + place
                + ".*\n  expected: "
                + expected
                + ".*\n  actual: +"
                + actual)
        .doesNotContain("reproduced");
  }

  @Test
  void stopsEveryJvmOfTheJob() throws Exception {
    assertThat(run("rempi_replay", "short", SHORT, "niodev", "tag").assertStatus(91).err())
        .containsOnlyOnce("Replay diverged at rank 1");
  }

  @Test
  void findsAMessageThatCanNeverCome() throws Exception {
    assertThat(run("rempi_replay", "long", LONG, "multicore", "tag").assertStatus(91).err())
        .contains("can never come")
        .containsPattern(
            "rank 1, thread 0 .*call 802: Send\\(1 x INT, dest=0, tag=9\\) at .*Drifting.java");
  }

  @Test
  void aSlowRankIsNoDivergence() throws Exception {
    run("rempi_replay", "short", SHORT, "multicore", "slow").assertStatus(0);
  }

  @Test
  void changedDataFinishesAndIsPlaced() throws Exception {
    Outcome replay = run("rempi_replay", "short", SHORT, "multicore", "data").assertStatus(91);

    assertThat(replay.digestLines()).hasSize(1);
    assertThat(replay.err())
        .containsPattern("Data first differed at rank 0, .*call 2[012]\n  in Recv\\(.*collect");
  }

  @Test
  void addedPrintsAndMovedLinesKeepARecordingValid(@TempDir Path project) throws Exception {
    String source =
        """
        import mpi.*;
        public class Main {
          public static void main(String[] args) {
            MPI.Init(args);
            String order = "";
            for (int i = 0; i < 60; i++) {
              if (MPI.COMM_WORLD.Rank() == 0) {
                // here
                order += MPI.COMM_WORLD.Recv(new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, 0).source;
              } else if (i < 20) {
                MPI.COMM_WORLD.Send(new int[1], 0, 1, MPI.INT, 0, 0);
              }
            }
            MPI.Finalize();
            System.out.print(order);
          }
        }
        """;
    String prints =
        "\n\nSystem.err.printf(\"step %d of rank %d: %s%n\", i, MPI.COMM_WORLD.Rank(), order);";
    Outcome recorded = compileAndRun(project, source, "rempi_record");
    Outcome replayed = compileAndRun(project, source.replace("// here", prints), "rempi_replay");

    assertThat(replayed.out()).hasSize(60).isEqualTo(recorded.out());
    assertThat(replayed.err()).contains("step 59 of rank 0");
  }

  private static Outcome compileAndRun(Path project, String source, String command)
      throws Exception {
    Files.writeString(project.resolve("Main.java"), source);
    var terminal = new Terminal(project);
    terminal
        .run("javac", "-cp", Installation.mpjHome().resolve("lib/mpj.jar"), "Main.java")
        .assertStatus(0);
    return terminal.run(command, "mpjrun", "-np", 4, "Main").assertStatus(0);
  }

  private static Outcome run(
      String command, String recording, String program, String device, String change)
      throws Exception {
    List<Object> job = Example.of(program).on(device, 1);
    return new Terminal(folder)
        .run(command, "REMPI_DIR=" + recording, "mpjrun", "-Dchange=" + change, job);
  }
}
