package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** The commands around a recording, and what they say to mistakes. */
class CommandsTest {
  @TempDir static Path folder;
  private static Outcome token;

  @BeforeAll
  static void record() throws Exception {
    token =
        run("rempi_record", "mpjrun", Example.of("Token 4000").on("multicore", 1)).assertStatus(0);
  }

  @Test
  void demoShowsVariationAndThenReplays() throws Exception {
    assertThat(run("rempi", "demo").assertStatus(0).out())
        .contains("Both replays gave the recorded sum");
  }

  @Test
  void everyCommandHasHelpWithAnExample() throws Exception {
    String overview = run("rempi", "--help").assertStatus(0).out();
    List<String> commands =
        Pattern.compile("(?m)^  ([a-z][a-z-]+)  ")
            .matcher(overview)
            .results()
            .map(line -> line.group(1))
            .toList();

    assertThat(commands).contains("demo", "record", "analyze");
    for (String command : commands) {
      assertThat(run("rempi", command, "--help").assertStatus(0).out())
          .containsPattern("Example: .*" + command);
    }
    assertThat(run("mpjrun", "--help").assertStatus(0).out()).contains("Example: mpjrun");
    assertThat(run("rempi_record", "--version").assertStatus(0).out())
        .isEqualTo("ReMPI for Java " + System.getProperty("rempi.version") + "\n");
  }

  @Test
  void infoAndDumpAgreeWithEachOtherAndWithTheRun() throws Exception {
    JsonNode info = json("info");
    long dumped = 0;
    for (JsonNode event : json("dump")) {
      dumped +=
          event.has("run")
              ? event.findValues("count").stream().mapToLong(JsonNode::asLong).sum()
              : 1;
    }

    assertThat(info.get("validationCode").asText()).isEqualTo(token.validationCode());
    assertThat(info.get("events").asLong()).isGreaterThanOrEqualTo(4000).isEqualTo(dumped);
    assertThat(json("verify").get("intact").asBoolean()).isTrue();
    assertThat(run("rempi", "info").assertStatus(0).out())
        .contains("MPJ smpdev", "clock-delta", "rempi.apps.Token 4000");
    assertThat(run("rempi", "dump", folder).assertStatus(0).out())
        .containsPattern(
            "rank 2 thread 0 event \\d+-\\d+: Recv.* in clock order: .*Token.java:\\d+");
  }

  @Test
  void theCodeDoesNotDependOnTheEncoding() throws Exception {
    List<Object> fixedOrder =
        List.of("mpjrun", Example.of("faults.Drifting 5 0").on("multicore", 1), "-np", 2);
    Outcome rows = run("rempi_record", "REMPI_DIR=rows", "REMPI_ENCODE=0", fixedOrder);
    Outcome clocks = run("rempi_record", "REMPI_DIR=clocks", "REMPI_ENCODE=4", fixedOrder);

    assertThat(rows.validationCode()).isEqualTo(clocks.validationCode());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          rempi_record                           | Name the command to run
          rempi_record no-such-program           | Cannot run no-such-program
          rempi_record REMPI_ENCODE=9 true       | REMPI_ENCODE cannot be '9'. Use rows (0), order (1), cdc (4).
          REMPI_MAX=lots rempi_record true       | REMPI_MAX cannot be 'lots'. Use a whole number
          rempi_replay --payload=some            | Use off (0), head (1), full (2).
          rempi_record REMPI_DRI=x true          | There is no variable REMPI_DRI
          rempi dump --rank 4                    | has ranks 0 to 3
          rempi_replay --break 5                 | Use RANK:EVENT as in 0:17
          rempi_replay --debug=first             | Use ranks as in 0,3, or all
          rempi_record --debug true              | are for a replay
          rempi hunt --runs 0 true               | --runs cannot be 0. Use 1 or more
          rempi hunt --timeout 0 true            | --timeout cannot be 0
          rempi analyze --out o --sweep n=1 true | Use NAME=0,20,50
          rempi analyze --out o --sweep n=1,2 ls | Put {n} in the command
          rempi analyze --out o --recordings .   | two folders or more
          rempi frobnicate                       | frobnicate
          """)
  void aMistakeIsExplainedAndMovesNothing(String line, String explanation) throws Exception {
    assertThat(run(List.of(line.split(" ", -1))).assertStatus(2).err())
        .contains(explanation)
        .doesNotContain("\tat ");
    assertThat(folder.resolve("rempi-previous")).doesNotExist();
  }

  private static JsonNode json(String command) throws Exception {
    return new ObjectMapper().readTree(run("rempi", command, "--json").assertStatus(0).out());
  }

  private static Outcome run(Object... words) throws Exception {
    return new Terminal(folder).run(words);
  }
}
