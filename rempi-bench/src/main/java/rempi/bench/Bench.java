package rempi.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;
import rempi.bench.sizes.SizesCommand;

/** The entry point of rempi-bench.jar. */
@Command(
    name = "rempi-bench",
    mixinStandardHelpOptions = true,
    description = "Measures ReMPI for Java.",
    subcommands = {SizesCommand.class, JmhCommand.class})
public final class Bench {
  private Bench() {}

  public static void main(String[] args) {
    System.exit(new CommandLine(new Bench()).execute(args));
  }
}
