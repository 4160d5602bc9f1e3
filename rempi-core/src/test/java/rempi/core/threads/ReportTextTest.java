package rempi.core.threads;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReportTextTest {
  private static final String REPORT =
      """
      Data races found by 'rempi races': 3

      array long[]
        write at app.Table.add(Table.java:24)
        read at app.Table.lambda$show$0(Table.java:57)
        in ranks [0, 2]

      field app.Table.größe
        write at app.Table.grow(Table.java:25)
        read at app.Table.show(Table.java:58)
        in ranks [0]

      object java.util.ArrayList
        write at app.Log$Entry.<init>(Log.java:9)
        write at app.Log$Entry.<init>(Log.java:9)
        in ranks [1]
      """;

  @TempDir Path folder;

  static List<String> edits() {
    return List.of(
        REPORT,
        "\uFEFF" + REPORT.replace("\n", "\r\n"),
        REPORT.replace('\n', '\r'),
        REPORT.replace("  ", "\t"),
        REPORT.replace("  ", ""),
        REPORT.replace(' ', '\u00A0'),
        REPORT.replace("\n", " \n\n").indent(4),
        REPORT.replace("field ", "\033[1;31mField\033[0m   "),
        REPORT.replace("(Table.java:24)", ""),
        "# From the night's run\n" + REPORT.replace("größe", "größe # the worst one"));
  }

  @ParameterizedTest
  @MethodSource("edits")
  void theWayThatItIsTypedDoesNotMatter(String text) throws IOException {
    assertThat(namesIn(text, UTF_8))
        .containsExactly(
            "array app.Table.add",
            "array app.Table.lambda$show$0",
            "field app.Table.größe",
            "object app.Log");
  }

  @Test
  void aVariableCanBeCommentedOut() throws IOException {
    assertThat(namesIn(REPORT.replace("field", "# field"), UTF_8))
        .containsExactly("array app.Table.add", "array app.Table.lambda$show$0", "object app.Log");
  }

  @Test
  void whatWouldBeMisreadIsRefused() {
    assertThatThrownBy(() -> namesIn(REPORT.replace("field", "feild"), UTF_8))
        .hasMessageContaining(":8: \"feild app.Table.größe\" names no race");
    assertThatThrownBy(() -> namesIn(REPORT + "field size", UTF_8))
        .hasMessageContaining(":17: \"field size\" names no race");
    assertThatThrownBy(() -> namesIn(REPORT, ISO_8859_1)).hasMessageContainingAll(":8:", "UTF-8");
    assertThatThrownBy(() -> namesIn(REPORT, UTF_16)).hasMessageContaining("UTF-8");
    assertThatThrownBy(() -> namesIn("", UTF_8)).hasMessageContaining("begins with");
  }

  private Set<String> namesIn(String text, Charset charset) throws IOException {
    return new ReportText(Files.writeString(folder.resolve("races.txt"), text, charset)).names();
  }
}
