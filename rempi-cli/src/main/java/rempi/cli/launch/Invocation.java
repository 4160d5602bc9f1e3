package rempi.cli.launch;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.settings.ToolSettings;
import rempi.core.settings.Variable;
import rempi.core.status.StatusFolder;

/**
 * What the user typed: our settings, in any of their forms, and their own command.
 *
 * @param environment the {@code VAR=value} words that are not ours
 */
public record Invocation(
    Map<Variable, String> given, Map<String, String> environment, List<String> command) {
  /**
   * A later form wins: the environment, flags, {@code VAR=value} words, {@code -D} in the command.
   */
  public static Invocation of(Map<Variable, String> flags, List<String> words) {
    Map<Variable, String> given = Settings.given(System.getenv(), System.getProperties());
    given.putAll(flags);
    Map<String, String> environment = new LinkedHashMap<>();
    List<String> command = new ArrayList<>();
    for (String word : words) {
      String[] parts = word.split("=", 2);
      if (command.isEmpty() && word.matches("(?s)[A-Za-z_]\\w*=.*")) {
        if (parts[0].matches("(?i)RE(MPI|OMP)_.*")) {
          given.put(variable(parts[0]), parts[1]);
        } else {
          environment.put(parts[0], parts[1]);
        }
      } else if (word.matches("(?s)-Dre(mpi|omp)\\.(?!home=)\\w+=.*")) {
        given.put(variable(parts[0].substring(2).replace('.', '_')), parts[1]);
      } else if (command.isEmpty() && word.startsWith("-")) {
        throw new UsageException("Put " + parts[0] + " before the VAR=value words.");
      } else {
        command.add(word);
      }
    }
    given.values().removeIf(String::isBlank);
    given.remove(Variable.REMPI_RUN);
    return new Invocation(given, environment, command);
  }

  /** The settings, for a command that is for one mode. */
  public Settings settingsFor(Mode mode) {
    // A bad value is an error even where it would not count.
    Settings unused = Settings.parse(given);
    given.put(Variable.REMPI_MODE, mode.name().toLowerCase(Locale.ROOT));
    Settings settings = Settings.parse(given);
    if (mode == Mode.RECORD && settings.tools().debugging() != null) {
      throw new UsageException("--debug and --break are for a replay. Record the run first.");
    }
    return settings;
  }

  Invocation with(Variable variable, String value) {
    Map<Variable, String> more = new EnumMap<>(Variable.class);
    more.putAll(given);
    more.put(variable, value);
    return new Invocation(more, environment, command);
  }

  /** What the ranks are told. They may start in another folder, so paths are absolute. */
  Map<Variable, String> forRanks(Settings settings, long run, StatusFolder status) {
    Map<Variable, String> all = new EnumMap<>(given);
    all.put(Variable.REMPI_DIR, settings.dir().toString());
    if (settings.tools().output() == ToolSettings.Output.SPLIT) {
      all.put(Variable.REMPI_OUTPUT_DIR, settings.tools().outputDir().toString());
    }
    all.computeIfPresent(
        Variable.REMPI_TRACE, (variable, relative) -> String.valueOf(settings.tools().trace()));
    all.put(Variable.REMPI_STATUS_DIR, status.path().toString());
    all.put(Variable.REMPI_RUN, Long.toString(run));
    return all;
  }

  private static Variable variable(String name) {
    try {
      return Variable.valueOf(name.toUpperCase(Locale.ROOT));
    } catch (IllegalArgumentException e) {
      List<Variable> known =
          Arrays.stream(Variable.values()).filter(v -> !v.description().isEmpty()).toList();
      throw new UsageException("There is no variable " + name + ". These exist: " + known + ".");
    }
  }
}
