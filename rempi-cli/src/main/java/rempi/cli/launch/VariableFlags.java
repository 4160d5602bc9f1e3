package rempi.cli.launch;

import picocli.CommandLine.IModelTransformer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import rempi.core.settings.Variable;

/** Gives a command a flag for each variable, and leaves the user's own command unparsed. */
public final class VariableFlags implements IModelTransformer {
  @Override
  public CommandSpec transform(CommandSpec command) {
    for (Variable variable : Variable.values()) {
      if (variable.description().isEmpty() || command.findOption(variable.flag()) != null) {
        continue;
      }
      OptionSpec.Builder option =
          OptionSpec.builder(variable.flag())
              .type(String.class)
              .paramLabel("VALUE")
              .description(variable.name() + ". " + variable.description());
      if (variable.mayStandAlone()) {
        // The next word may begin the user's command, so it is the value only if it reads as one.
        option
            .arity("0..1")
            .preprocessor(
                (words, owner, spec, info) -> {
                  boolean attached = "=".equals(info.get("separator"));
                  spec.setValue(
                      !words.isEmpty() && (attached || variable.accepts(words.peek()))
                          ? words.pop()
                          : Variable.ALONE);
                  return true;
                });
      }
      command.addOption(option.build());
    }
    // The command's own flags come first.
    command.usageMessage().sortOptions(false);
    command.parser().stopAtPositional(true).overwrittenOptionsAllowed(true);
    return command;
  }
}
