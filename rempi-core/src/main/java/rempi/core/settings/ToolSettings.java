package rempi.core.settings;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What the tools ask of one run. None of it shapes a recording.
 *
 * @param noise the seed of the delays, or 0 for none
 */
public record ToolSettings(long noise, @Nullable Path trace) {
  static ToolSettings parse(Given given) {
    return new ToolSettings(
        given.number(Variable.REMPI_NOISE, 0, Long.MAX_VALUE), given.path(Variable.REMPI_TRACE));
  }
}
