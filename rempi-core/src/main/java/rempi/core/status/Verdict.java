package rempi.core.status;

import java.util.OptionalLong;

/**
 * What to tell the user about a run, and the status to exit with.
 *
 * @param message empty if there is nothing to say
 * @param code the global validation code, if the run has one
 */
public record Verdict(int status, String message, OptionalLong code) {
  /** Follows a sentence about a rank with several threads. */
  public static final String RACE_HINT = "If its threads race on data, 'rempi races' finds where.";

  public Verdict(int status, String message) {
    this(status, message, OptionalLong.empty());
  }

  /** Writes to standard error. The code's line has the form that the C++ ReMPI gives it. */
  public void print() {
    if (code.isPresent()) {
      System.err.println("REMPI::" + host() + ":  0:  Global validation code: " + code.getAsLong());
    }
    if (!message.isEmpty()) {
      say(message);
    }
  }

  public static void say(String message) {
    System.err.println("rempi: " + message);
  }

  public static String host() {
    return Host.NAME;
  }
}
