package rempi.cli.launch;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Runs a command and records its Java ranks.",
    customSynopsis = "rempi_record [FLAG...] [VAR=value...] COMMAND...",
    footer = "%nExample: rempi_record REMPI_DIR=run1 mpjrun -np 4 -cp app.jar Main",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class RecordCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    return new Launcher(Invocation.of(spec, words)).record();
  }
}
