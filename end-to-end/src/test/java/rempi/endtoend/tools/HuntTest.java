package rempi.endtoend.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Hunts planted races, and has {@code rempi diff} name them. */
class HuntTest {
  @TempDir Path folder;

  /** Each first seed is one that tends to bring the race out soon, which only saves time. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          multicore | rare.StolenMessage | 1000 | deadlocked           | ANY_SOURCE
          multicore | rare.EarlyPoll     | 1000 | exited with status 3 | .Test()
          multicore | rare.FirstDone     | 1000 | lost a rank          | Waitany
          multicore | rare.LateListener  | 1000 | lost a rank          | parts.get()
          ompi      | patterns.Triangle  | 2001 | lost a rank          | int first
          """)
  void catchesTheRaceAndDiffNamesItsLine(
      String library, String program, int seed, String reason, String guilty) throws Exception {
    Outcome hunt =
        run("rempi", "hunt", "--dir", "the bug", "--noise", seed, Jobs.of(library, 3, program));
    assertThat(hunt.assertStatus(0).err())
        .contains(
            "it " + reason,
            "rempi replay --dir 'the bug'",
            "rempi diff 'the bug/rempi-passed' 'the bug'")
        .doesNotContain("rempi-hunt");

    JsonNode diff =
        json(run("rempi", "diff", "--json", "the bug/rempi-passed", "the bug").assertStatus(1));
    assertThat(diff.get("causal").asBoolean()).isTrue();
    assertThat(diff.get("differences")).hasSize(1);
    JsonNode first = diff.at("/differences/0");
    JsonNode cause = first.get("suspects").isEmpty() ? first : first.at("/suspects/0");
    assertThat(cause.at("/second/site").asText()).endsWith(Jobs.lineOf(library, program, guilty));
  }

  @Test
  void aRunFailsByWhatItPrintsOrDoesNot() throws Exception {
    assertThat(gamble("print", "--runs", 1, "--fail-on", "drew \\d").assertStatus(0).err())
        .contains("Run 1 failed, without noise: it printed 'drew \\d'", "No run passed");
    assertThat(gamble("print", "--runs", 1, "--expect", "jackpot").assertStatus(0).err())
        .contains("it did not print jackpot", "The earlier recording is now in");
    assertThat(gamble("throw", "--runs", 1).assertStatus(0).err())
        .contains("lost a thread to an exception");
  }

  @Test
  void aRunFailsByTheTimeLimitAndKeepsItsRecording() throws Exception {
    // No JVM starts that fast, and the limit must wait for it.
    assertThat(gamble("sleep", "--runs", 1, "--timeout", 0.01).assertStatus(0).err())
        .contains("reached the time limit");
    assertThat(run("rempi", "verify").assertStatus(0).out()).contains("intact");
  }

  @Test
  void aHuntThatCatchesNothingKeepsNothing() throws Exception {
    assertThat(gamble("print", "--runs", 2, "--fail-on", "validation").assertStatus(1).err())
        .contains("All 2 runs passed");
    try (Stream<Path> left = Files.list(folder)) {
      assertThat(left).isEmpty();
    }
  }

  @Test
  void diffNamesASeedWithOrWithoutAReplay() throws Exception {
    run("rempi_record", "--dir", "a", Gamble.command("print")).assertStatus(0);
    run("rempi_record", "--dir", "b", Gamble.command("print")).assertStatus(0);

    assertThat(run("rempi", "diff", "a", "a").assertStatus(0).out()).contains("equal");
    assertThat(run("rempi", "diff", "a", "b").assertStatus(1).out())
        .containsPattern("value 1: Seed at .*Gamble.java:\\d+\\) drew another seed")
        .contains("--break 0:value-1");
    Files.delete(folder.resolve("b/rempi.command"));
    Outcome plain = run("rempi", "diff", "a", "b").assertStatus(1);
    assertThat(plain.err()).contains("has no command", "Comparing without a replay");
    assertThat(plain.out())
        .contains("good: rank 0 thread 0 value 1", "bad:  rank 0 thread 0 value 1");
  }

  /** Noise may only bring about what MPI allows, so correct programs of every shape must pass. */
  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev", "ompi"})
  @EnabledIfSystemProperty(named = "hunts", matches = "\\d+")
  void correctProgramsSurviveTheNoiseAndReplay(String library) throws Exception {
    for (int seed = 1; seed <= Integer.getInteger("hunts"); seed++) {
      Outcome recorded =
          run("rempi_record", "--noise", seed, Jobs.of(library, 4, "Units")).assertStatus(0);
      assertThat(run("rempi_replay").assertStatus(0).digestLines())
          .isNotEmpty()
          .isEqualTo(recorded.digestLines());
    }
  }

  private Outcome gamble(String act, Object... flags) throws Exception {
    return run("rempi", "hunt", List.of(flags), Gamble.command(act));
  }

  private static JsonNode json(Outcome outcome) throws Exception {
    return new ObjectMapper().readTree(outcome.out());
  }

  private Outcome run(Object... words) throws Exception {
    return new Terminal(folder).run(words);
  }
}
