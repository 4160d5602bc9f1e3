package rempi.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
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
import rempi.cli.launch.UsageException;
import rempi.cli.ompi.OpenMpiCommand;
import rempi.cli.races.RacesCommand;
import rempi.cli.watch.CheckCommand;
import rempi.cli.watch.StatusCommand;
import rempi.core.recording.RecordingException;
import rempi.core.settings.SettingException;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;

/** The {@code rempi} command. */
@Command(
    name = "rempi",
    description = "Record and replay for Java MPI programs.",
    footer = "%nExample: rempi demo",
    version = "ReMPI for Java 0.1.0",
    mixinStandardHelpOptions = true)
public final class Rempi {
  private Rempi() {}

  public static void main(String[] arguments) {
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

    CommandLine line = new CommandLine(new Rempi());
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
    line.setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExecutionExceptionHandler((e, where, parsed) -> explain(e));
    System.exit(line.execute(arguments));
  }

  private static int explain(Exception e) throws Exception {
    if (e instanceof UsageException || e instanceof SettingException) {
      Verdict.say(String.valueOf(e.getMessage()));
      return ExitStatus.USAGE;
    }
    if (e instanceof RecordingException
        || e instanceof IOException
        || e instanceof UncheckedIOException) {
      Verdict.say(e instanceof RecordingException refusal ? refusal.getMessage() : e.toString());
      return ExitStatus.BAD_RECORDING;
    }
    throw e;
  }
}
