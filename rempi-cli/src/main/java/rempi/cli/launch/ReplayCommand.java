package rempi.cli.launch;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    description = "Repeats a recorded run. With no command, runs the recorded one.",
    customSynopsis = "rempi_replay [FLAG...] [VAR=value...] [COMMAND...]",
    footer = "%nExample: rempi_replay REMPI_DIR=run1",
    mixinStandardHelpOptions = true,
    modelTransformer = VariableFlags.class)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    return new Launcher(Invocation.of(spec, words)).replay();
  }
}
