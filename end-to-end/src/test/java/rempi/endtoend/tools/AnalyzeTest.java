package rempi.endtoend.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rempi.endtoend.harness.Terminal;

class AnalyzeTest {
  @TempDir Path folder;

  static List<String> patterns() {
    return Boolean.getBoolean("soak") ? List.of("MessageRace", "Amg") : List.of("MessageRace");
  }

  /** With more ranks, MPJ's multicore probe can crash in a map that it reads without its lock. */
  @ParameterizedTest
  @MethodSource("patterns")
  void distanceIsZeroAtFirstAndRisesWithThePercentage(String pattern) throws Exception {
    JsonNode report =
        analyze(
            "--runs",
            2,
            "--sweep",
            "p=0,50,100",
            Jobs.of("multicore", 7, "patterns." + pattern + " {p} 20"));

    assertThat(report.at("/groups/0/mean_distance").asDouble()).isZero();
    assertThat(report.at("/sweep/spearman").asDouble()).isGreaterThanOrEqualTo(0.9);
    assertThat(ImageIO.read(folder.resolve("out/sweep.png").toFile()).getWidth()).isPositive();
  }

  @Test
  void thePlantedSiteRanksFirstAmongBusyDecoys() throws Exception {
    String markup = "<img src=x onerror=alert(1)>";
    JsonNode report = analyze("--runs", 3, Jobs.of("multicore", 4, "patterns.Decoys"), markup);

    assertThat(report.get("mean_distance").asDouble()).isPositive();
    JsonNode causes = report.get("root_causes");
    assertThat(causes.at("/0/site").asText())
        .isEqualTo(
            "rempi.apps.patterns.Decoys.race"
                + Jobs.lineOf("multicore", "patterns.Decoys", "ANY_SOURCE, 1"));
    assertThat(causes.findValues("score").stream().skip(1).map(JsonNode::asDouble))
        .allMatch(score -> score == 0);
    assertThat(causes.findValuesAsText("site")).noneMatch(site -> site.contains("ring"));
    assertThat(report.at("/groups/0/pairs")).hasSize(3);
    assertThat(report.at("/timeline/runs").findValues("mark"))
        .hasSize(2)
        .noneMatch(JsonNode::isNull);
    assertThat(folder.resolve("out/run-3.graphml")).content().contains("Decoys.race");
    assertThat(Files.readString(folder.resolve("out/report.html")))
        .contains("&lt;img src=x", "data:image/png")
        .doesNotContain(markup, "<script", "href=");
  }

  @Test
  void takesRecordingsThatWereMadeInAnotherFolder() throws Exception {
    Terminal elsewhere = new Terminal(Files.createDirectory(folder.resolve("job")));
    for (String name : List.of("a", "b")) {
      elsewhere.run("rempi_record", "REMPI_DIR=" + name, Gamble.command("print")).assertStatus(0);
    }

    JsonNode report = analyze("--recordings", "job/a", "job/b");

    assertThat(report.at("/groups/0/runs").findValuesAsText("recording"))
        .containsExactly("job/a", "job/b");
  }

  /** Init, finalize, and in each round a barrier and two sends and two receives for each peer. */
  @Test
  void openMpiGivesTheSameGraph() throws Exception {
    JsonNode report = analyze("--runs", 2, Jobs.of("ompi", 3, "patterns.Amg 0 2"));

    assertThat(report.at("/groups/0/runs/0/vertices").asInt()).isEqualTo(3 * (2 + 2 * (1 + 4 * 2)));
    assertThat(report.get("mean_distance").asDouble()).isZero();
    assertThat(report.get("root_causes")).isEmpty();
    assertThat(
            Files.readString(folder.resolve("out/run-1.graphml"))
                .lines()
                .filter(line -> line.contains(">message<")))
        .hasSize(3 * 2 * 2 * 2);
  }

  @ParameterizedTest
  @CsvSource({"multicore", "ompi"})
  @EnabledIfSystemProperty(named = "hunts", matches = "\\d+")
  void aMeshThatChanceLaysOutIsBlamedOnItsGenerator(String library) throws Exception {
    JsonNode report = analyze("--runs", 2, Jobs.of(library, 6, "patterns.Mesh 100 2"));

    assertThat(report.at("/root_causes/0/site").asText())
        .endsWith(Jobs.lineOf(library, "patterns.Mesh", "new Random()"));
  }

  private JsonNode analyze(Object... words) throws Exception {
    new Terminal(folder).run("rempi", "analyze", "--out", "out", List.of(words)).assertStatus(0);
    return new ObjectMapper().readTree(folder.resolve("out/report.json").toFile());
  }
}
