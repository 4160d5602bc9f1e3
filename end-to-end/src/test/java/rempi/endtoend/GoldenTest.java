package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** Recordings of format 1, which are never made anew. */
class GoldenTest {
  private static final Path GOLDEN = Path.of("src/test/resources/golden").toAbsolutePath();

  @TempDir Path folder;

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/golden/runs.csv", numLinesToSkip = 1)
  void replays(String name, int status, String code, String digest) throws Exception {
    Terminal terminal = new Terminal(folder).with("REMPI_DIR", GOLDEN.resolve(name).toString());
    terminal.run("rempi", "verify").assertStatus(0);
    Outcome replayed =
        terminal
            .run(
                "rempi_replay",
                "mpjrun",
                "-np",
                3,
                "-cp",
                Installation.examplesJar(),
                "rempi.apps.Golden")
            .assertStatus(status);

    assertThat(replayed.validationCode()).isEqualTo(code);
    assertThat(replayed.digestLines()).containsExactly("golden digest=" + digest);
  }

  @Test
  void theManualsExampleIsARecording() throws Exception {
    List<String> manual = Files.readAllLines(Path.of("../docs/file-format.md"));
    String hex =
        manual.stream()
            .filter(line -> line.matches("([0-9a-f]{2} ?)+( +#.*)?"))
            .map(line -> line.replaceAll("#.*| ", ""))
            .collect(Collectors.joining());
    Files.write(folder.resolve("rank_0.rempi"), HexFormat.of().parseHex(hex));

    String dump = new Terminal(folder).run("rempi", "dump").assertStatus(0).out();
    assertThat(dump.lines()).isNotEmpty().isSubsetOf(manual);
  }
}
