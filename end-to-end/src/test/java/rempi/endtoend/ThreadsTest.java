package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/**
 * Programs with threads vary from run to run, and replay exactly. {@code -Drounds=20} repeats each
 * recording and its replay, and {@code -Djava=PATH} runs the programs without MPI on another JDK.
 */
class ThreadsTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 1);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"epoch", "clock", "serial"})
  void everyWayOfMeetingReplays(String method) throws Exception {
    List<Object> job = java("Primitives");
    assertVariesAndReplays(run(job), "REOMP_METHOD=" + method, job);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0", "1", "2"})
  void reompsExamplesReplay(String method) throws Exception {
    List<Object> critical = java("Critical");
    assertVariesAndReplays(run(critical), "REOMP_METHOD=" + method, critical);
    List<Object> racy = java("LostUpdates");
    assertVariesAndReplays(run(racy), "REOMP_METHOD=" + method, "REOMP_RACES=all", racy);
  }

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void theShapesOfPublicProgramsReplay(String device) throws Exception {
    List<Object> job = List.of("mpjrun", Example.of("threads.Shapes").on(device, 0));
    assertVariesAndReplays(run(job), job);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Listeners safe", "Rivals"})
  void threadsThatShareARanksMessagesReplay(String program) throws Exception {
    List<Object> job = List.of("mpjrun", Example.of("threads." + program).on("multicore", 1));
    assertVariesAndReplays(run(job), job);
  }

  @Test
  void aListenerProgramThatHangsIsReplayedToTheSamePlace() throws Exception {
    List<Object> job = List.of("mpjrun", Example.of("threads.Listeners never").on("multicore", 0));
    Outcome recorded = terminal().run("rempi_record", "REMPI_ON_HANG=exit", job).assertStatus(92);
    Outcome replayed = terminal().run("rempi_replay").assertStatus(92);

    assertThat(results(replayed)).isNotEmpty().isEqualTo(results(recorded));
    assertThat(sends(replayed)).isNotEmpty().isEqualTo(sends(recorded));
  }

  @Test
  void threadsThatDeadlockDoSoInTheReplay() throws Exception {
    Outcome recorded =
        terminal()
            .run("rempi_record", "REMPI_ON_HANG=exit", java("Endings", "deadlock"))
            .assertStatus(92);
    assertThat(terminal().run("rempi_replay").assertStatus(92).out())
        .contains("came as")
        .isEqualTo(recorded.out());
  }

  @Test
  void theAccessesInARaceReportReplay() throws Exception {
    Outcome detected = run("rempi", "races", java("Races"));
    String source = "rempi.apps.threads.Races";
    assertThat(Files.readString(folder.resolve("rempi-races.txt")))
        .contains("field " + source + ".field\n", "field " + source + ".fromTasks\n")
        .contains("array long[]\n", "object java.util.ArrayList\n")
        .containsPattern("write at " + source + ".task\\(Races.java:\\d+\\)\n  read at " + source);
    assertThat(folder.toFile().list()).containsExactly("rempi-races.txt");

    assertVariesAndReplays(detected, java("Races"));
  }

  @Test
  void theDetectorKnowsEveryWayOfMeeting() throws Exception {
    assertThat(run("rempi", "races", java("Primitives")).err()).contains("'rempi races': 0\n");
  }

  @Test
  void aRaceThatWasNotRecordedIsPointedOut() throws Exception {
    run("rempi_record", java("Races"));
    assertThat(run("rempi_replay").err()).contains("prints other text", "'rempi races' finds");

    run("rempi_record", java("Primitives", "volatile"));
    Outcome diverged = terminal().run("rempi_replay", java("Primitives", "wait")).assertStatus(91);
    assertThat(diverged.err()).contains("Replay diverged", "'rempi races' finds");
  }

  @Test
  void newPrintsKeepARecordingValid() throws Exception {
    Outcome recorded = run("rempi_record", compiledWith(""));
    String prints = "System.out.println(\"new \" + i); System.out.printf(\"new%n\");";
    Outcome replayed = run("rempi_replay", compiledWith(prints));

    assertThat(results(replayed)).hasSize(200).isEqualTo(results(recorded));
    assertThat(replayed.out().lines().filter(line -> line.startsWith("new"))).hasSize(400);
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }

  @Test
  void aFileThatIsNoReportIsRefused() throws Exception {
    Files.writeString(folder.resolve("notes.txt"), "field of study");
    for (String file : List.of("notes.txt", "missing.txt")) {
      Outcome refused = terminal().run("rempi_record", "REOMP_RACES=" + file, java("Races"));
      assertThat(refused.assertStatus(2).err()).contains(file, "REOMP_RACES takes");
    }
    terminal().run("rempi", "races", "REOMP_RACES=notes.txt", java("Races")).assertStatus(2);
    assertThat(folder.resolve("notes.txt")).hasContent("field of study");
  }

  @Test
  void threadsThatTheJvmLeavesBehindReplay() throws Exception {
    Outcome recorded = terminal().run("rempi_record", java("Endings", "exit")).assertStatus(3);
    assertThat(recorded.out()).contains("hook ");
    assertGoesAsFar(recorded, terminal().run("rempi_replay").assertStatus(3));

    assertGoesAsFar(run("rempi_record", java("Endings", "daemons")), run("rempi_replay"));
  }

  @Test
  void aKilledRunReplaysAllThatItPrinted() throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      Outcome recorded;
      try (Running running = terminal().start("rempi_record", java("Endings", "endless"))) {
        running.awaitOutput("counts 1000.");
        running.descendants().forEach(ProcessHandle::destroyForcibly);
        recorded = running.finish();
      }
      assertGoesAsFar(recorded, terminal().run("rempi_replay").assertStatus(95));
    }
  }

  private void assertVariesAndReplays(Outcome earlier, Object... job) throws Exception {
    for (int round = 0; round < ROUNDS; round++) {
      Outcome recorded = run("rempi_record", List.of(job));
      assertThat(results(recorded))
          .isNotEmpty()
          .hasSameSizeAs(results(earlier))
          .doesNotContainAnyElementsOf(results(earlier));

      Outcome replayed = run("rempi_replay");
      assertThat(results(replayed)).isEqualTo(results(recorded));
      assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
    }
  }

  /** Two threads that print in turns, each with these statements in its loop. */
  private List<Object> compiledWith(String statements) throws Exception {
    String program =
        """
        class Edited {
          public static void main(String[] args) throws Exception {
            var second = new Thread(() -> {
              for (int i = 0; i < 100; i++) {
                ADDED
                System.out.println("second = " + i);
                Thread.yield();
              }
            });
            second.start();
            for (int i = 0; i < 100; i++) {
              System.out.println("main = " + i);
              ADDED
              Thread.yield();
            }
            second.join();
          }
        }
        """;
    Path source =
        Files.writeString(
            folder.resolve("Edited.java"), program.replace("ADDED", statements + "\n"));
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return List.of("java", "-cp", folder, "Edited");
  }

  /** A line is recorded before it is printed, so the end can have come in between. */
  private static void assertGoesAsFar(Outcome recorded, Outcome replayed) {
    assertThat(recorded.out()).contains("counts 200.");
    assertThat(replayed.out()).startsWith(recorded.out());
    assertThat(replayed.out().lines().count() - recorded.out().lines().count()).isBetween(0L, 1L);
  }

  private static List<String> sends(Outcome outcome) {
    return outcome.err().lines().filter(line -> line.contains("Ssend(")).toList();
  }

  private static List<String> results(Outcome outcome) {
    return outcome.out().lines().filter(line -> line.contains("=")).toList();
  }

  /** With enough processors for the common pool to have several workers. */
  private static List<Object> java(String program, String... arguments) {
    return List.of(
        System.getProperty("java", "java"),
        "-XX:ActiveProcessorCount=4",
        "-cp",
        Installation.examplesJar(),
        "rempi.apps.threads." + program,
        List.of(arguments));
  }

  private Terminal terminal() {
    return new Terminal(folder);
  }

  private Outcome run(Object... words) throws Exception {
    return terminal().run(words).assertStatus(0);
  }
}
