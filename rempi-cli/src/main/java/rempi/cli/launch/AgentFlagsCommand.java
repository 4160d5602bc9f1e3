package rempi.cli.launch;

import java.util.Map;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import rempi.cli.Installation;
import rempi.core.settings.AgentFlags;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;

@Command(
    description =
        "Prints the JVM flags for an IDE or a job script. Set REMPI_MODE here or at the run.",
    customSynopsis = "rempi agent-flags [FLAG...] [VAR=value...]",
    footer = "%nExample: REMPI_MODE=record mpjrun.sh $(rempi agent-flags) -np 4 Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
public final class AgentFlagsCommand implements Runnable {

  @Mixin private final CommandWords words = new CommandWords();

  @Override
  public void run() {
    Invocation invocation = words.invocation();
    if (!invocation.command().isEmpty()) {
      throw new UsageException(
          "agent-flags takes no command, but got " + invocation.command().get(0) + ".");
    }
    Map<Variable, String> given = invocation.given();
    Settings settings = Settings.parse(given);
    given.computeIfPresent(Variable.REMPI_DIR, (variable, relative) -> settings.dir().toString());
    System.out.println(
        AgentFlags.of(Installation.agentJar(), given).stream()
            // Double quotes are what shells and the IDEs' fields both understand.
            .map(
                flag ->
                    flag.matches("[^\\s\"'\\\\$`]*")
                        ? flag
                        : '"' + flag.replaceAll("[\"$`]", "\\\\$0") + '"')
            .collect(Collectors.joining(" ")));
  }
}
