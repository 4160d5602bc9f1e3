package rempi.cli.launch;

import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description = "Runs a command and records its Java ranks.",
    customSynopsis = "rempi_record [FLAG...] [VAR=value...] COMMAND...",
    footer = "%nExample: rempi_record REMPI_DIR=run1 mpjrun -np 4 -cp app.jar Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
public final class RecordCommand implements Callable<Integer> {

  @Mixin private final CommandWords words = new CommandWords();

  @Override
  public Integer call() throws IOException, InterruptedException {
    return new Launcher(words.invocation()).record();
  }
}
