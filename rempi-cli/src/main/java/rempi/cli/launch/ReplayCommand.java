package rempi.cli.launch;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Repeats a recorded run. With no command, runs the recorded one.",
    customSynopsis = "rempi_replay [FLAG...] [VAR=value...] [COMMAND...]",
    footer = "%nExample: rempi_replay REMPI_DIR=run1",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
public final class ReplayCommand implements Callable<Integer> {

  @Mixin private final CommandWords words = new CommandWords();

  @Override
  public Integer call() throws IOException, InterruptedException {
    return new Launcher(words.invocation()).replay();
  }
}
