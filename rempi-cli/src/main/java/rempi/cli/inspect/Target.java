package rempi.cli.inspect;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;

/** The arguments that the reading commands share. */
public final class Target {
  @Parameters(
      arity = "0..1",
      paramLabel = "DIR",
      description = "The recording's folder. Default: REMPI_DIR, or the current one.")
  private @Nullable String dir;

  @Option(names = "--dir", hidden = true)
  private @Nullable String dirFlag;

  @Option(names = "--json", description = "Print JSON.")
  public boolean json;

  public Path dir() {
    Map<Variable, String> given = Settings.given(System.getenv(), System.getProperties());
    String named = dir == null ? dirFlag : dir.replaceFirst("^REMPI_DIR=", "");
    return Settings.parse(
            Map.of(
                Variable.REMPI_DIR,
                named == null ? given.getOrDefault(Variable.REMPI_DIR, ".") : named))
        .dir();
  }
}
