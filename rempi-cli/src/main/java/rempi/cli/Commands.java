package rempi.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import rempi.cli.analyze.AnalyzeCommand;
import rempi.cli.diff.DiffCommand;
import rempi.cli.hunt.HuntCommand;
import rempi.cli.inspect.Dump;
import rempi.cli.inspect.Info;
import rempi.cli.inspect.Verify;
import rempi.cli.launch.AgentFlagsCommand;
import rempi.cli.launch.RecordCommand;
import rempi.cli.launch.ReplayCommand;
import rempi.cli.ompi.OpenMpiCommand;
import rempi.cli.races.RacesCommand;
import rempi.cli.watch.CheckCommand;
import rempi.cli.watch.StatusCommand;

/** Parses a command line and runs its command. */
@Command(
    name = "rempi",
    description = "Record and replay for Java MPI programs.",
    footer = "%nExample: rempi demo",
    mixinStandardHelpOptions = true)
final class Commands {
  private Commands() {}

  static int run(String[] arguments) {
    Map<String, Class<?>> commands = new LinkedHashMap<>();
    commands.put("demo", Demo.class);
    commands.put("completion", Completion.class);
    commands.put("record", RecordCommand.class);
    commands.put("replay", ReplayCommand.class);
    commands.put("agent-flags", AgentFlagsCommand.class);
    commands.put("open-mpi", OpenMpiCommand.class);
    commands.put("info", Info.class);
    commands.put("dump", Dump.class);
    commands.put("verify", Verify.class);
    commands.put("status", StatusCommand.class);
    commands.put("check", CheckCommand.class);
    commands.put("hunt", HuntCommand.class);
    commands.put("diff", DiffCommand.class);
    commands.put("races", RacesCommand.class);
    commands.put("analyze", AnalyzeCommand.class);

    CommandLine line = new CommandLine(new Commands());
    // Reading a command's annotations takes time, so only the one that is asked for is read.
    boolean named =
        arguments.length > 0
            && commands.containsKey(arguments[0])
            && !arguments[0].equals("completion");
    for (Map.Entry<String, Class<?>> command : commands.entrySet()) {
      if (!named || command.getKey().equals(arguments[0])) {
        line.addSubcommand(command.getKey(), new CommandLine(command.getValue()));
      }
    }

    String version = "ReMPI for Java " + Commands.class.getPackage().getImplementationVersion();
    line.getCommandSpec().version(version);
    line.getSubcommands().values().forEach(command -> command.getCommandSpec().version(version));
    return line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((e, where, parsed) -> Rempi.explain(e))
        .execute(arguments);
  }
}
