package rempi.core.settings;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the tools ask of one run. None of it shapes a recording.
 *
 * @param noise the seed of the delays, or 0 for none
 * @param trace the folder that a replay writes its traces to
 */
public record ToolSettings(
    long noise,
    @Nullable Path trace,
    @Nullable Debugging debugging,
    Output output,
    Path outputDir) {
  public enum Output {
    PLAIN,
    LABEL,
    SPLIT
  }

  static ToolSettings parse(Given given) {
    Path outputDir = given.path(Variable.REMPI_OUTPUT_DIR);
    return new ToolSettings(
        switch (String.valueOf(given.text(Variable.REMPI_NOISE))) {
          case "off", "0" -> 0;
          case Variable.ALONE -> 1;
          default -> given.number(Variable.REMPI_NOISE, 0, Long.MAX_VALUE);
        },
        given.path(Variable.REMPI_TRACE),
        Debugging.parse(given),
        Output.values()[given.choice(Variable.REMPI_OUTPUT, 0)],
        outputDir == null ? Path.of("rempi-output").toAbsolutePath() : outputDir);
  }
}
