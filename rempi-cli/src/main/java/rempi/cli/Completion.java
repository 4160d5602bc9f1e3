package rempi.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
    description = "Prints the script with which bash and zsh complete rempi's commands.",
    footer = "%nExample: source <(rempi completion)",
    mixinStandardHelpOptions = true)
@SuppressWarnings("NullAway.Init") // picocli fills the field.
final class Completion implements Runnable {
  @Spec private CommandSpec spec;

  @Override
  public void run() {
    System.out.print(AutoComplete.bash("rempi", spec.root().commandLine()));
  }
}
