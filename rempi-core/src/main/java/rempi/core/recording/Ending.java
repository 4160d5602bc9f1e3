package rempi.core.recording;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a rank's run ended.
 *
 * @param detail the exit status, the exception and where it was thrown, the call that hung, or the
 *     signal
 */
public record Ending(How how, String detail) {
  /** The key of the file's note that holds it. */
  public static final String NOTE = "end";

  public static final Ending CUT = new Ending(How.CUT, "");
  public static final Ending FINISHED = new Ending(How.FINISHED, "");
  public static final Ending STOPPED = new Ending(How.STOPPED, "");

  /** The names are part of the format. */
  public enum How {
    /** Not yet, or from outside: by a signal, or by a crash of the JVM. */
    CUT,
    FINISHED,
    EXITED,
    THREW,
    /** Because another rank had exited or thrown. */
    STOPPED,
    /** It was part of a proven deadlock. */
    HUNG
  }

  public static Ending exited(int status) {
    return new Ending(How.EXITED, Integer.toString(status));
  }

  public static Ending parse(@Nullable String note) {
    if (note == null) {
      return CUT;
    }
    String[] words = note.split(" ", 2);
    return new Ending(
        How.valueOf(words[0].toUpperCase(Locale.ROOT)), words.length > 1 ? words[1] : "");
  }

  public String toNote() {
    return (how.name().toLowerCase(Locale.ROOT) + " " + detail).strip();
  }

  /** Whether the rank itself brought it about, so that a replay must come to it too. */
  public boolean isOwn() {
    return how == How.FINISHED || how == How.EXITED || how == How.THREW;
  }

  /** Whether a replay that ends so has repeated that. Lines may have moved, so no text counts. */
  public boolean repeats(Ending recorded) {
    return how == recorded.how && exitStatus() == recorded.exitStatus();
  }

  public boolean isFailure() {
    return how == How.THREW || exitStatus() != 0;
  }

  public int exitStatus() {
    return how == How.EXITED ? Integer.parseInt(detail) : 0;
  }

  /** Completes "rank 3 ...". */
  @Override
  public String toString() {
    return switch (how) {
      case CUT -> "was cut short";
      case FINISHED -> "finished";
      case EXITED -> "exited with status " + detail;
      case THREW -> "threw " + detail;
      case HUNG -> "hung in " + detail;
      case STOPPED -> "was stopped with the job";
    };
  }
}
