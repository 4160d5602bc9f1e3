package rempi.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import rempi.bench.programs.RecordedSizesCommand;
import rempi.bench.programs.ThreadsCommand;
import rempi.bench.programs.TimeCommand;
import rempi.bench.scale.ScaleCommand;
import rempi.bench.sizes.SizesCommand;

/** The entry point of rempi-bench.jar. */
@Command(
    name = "rempi-bench",
    mixinStandardHelpOptions = true,
    description = "Measures ReMPI for Java.",
    subcommands = {
      SizesCommand.class,
      RecordedSizesCommand.class,
      TimeCommand.class,
      ThreadsCommand.class,
      ScaleCommand.class,
      JmhCommand.class
    })
public final class Bench {
  private Bench() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Bench()).execute(args));
  }
}
