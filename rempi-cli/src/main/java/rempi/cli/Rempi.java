package rempi.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import rempi.cli.launch.Invocation;
import rempi.cli.launch.Launcher;
import rempi.cli.launch.UsageException;
import rempi.core.recording.RecordingException;
import rempi.core.settings.SettingException;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;

/** The {@code rempi} command. */
public final class Rempi {
  private Rempi() {}

  public static void main(String[] arguments) throws Exception {
    try {
      System.exit(run(arguments));
    } catch (RuntimeException | IOException e) {
      System.exit(explain(e));
    }
  }

  /** Starting the parser is half of what the launcher costs, so a line without flags skips it. */
  private static int run(String[] arguments) throws IOException, InterruptedException {
    if (arguments.length == 0 || (arguments.length > 1 && arguments[1].startsWith("-"))) {
      return Commands.run(arguments);
    }
    List<String> words = List.of(arguments).subList(1, arguments.length);
    return switch (arguments[0]) {
      case "record" -> new Launcher(Invocation.of(Map.of(), words)).record();
      case "replay" -> new Launcher(Invocation.of(Map.of(), words)).replay();
      default -> Commands.run(arguments);
    };
  }

  /** Tells a user's mistake without a stack trace, and returns the status for it. */
  static int explain(Exception e) throws Exception {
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
