package rempi.cli.launch;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rempi.core.settings.Variable;

/** The end of a command line with {@link VariableFlags}: {@code VAR=value} words and a command. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class CommandWords {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  public List<String> asTyped() {
    return words;
  }

  public Invocation invocation() {
    Map<Variable, String> flags = new EnumMap<>(Variable.class);
    for (Variable variable : Variable.values()) {
      OptionSpec option = spec.findOption(variable.flag());
      if (option != null && option.getValue() instanceof String value) {
        flags.put(variable, value);
      }
    }
    return Invocation.of(flags, words);
  }
}
