package rempi.agent.mpj.binding;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import xdev.XDevException;

/** A device's exception as text and back: one line for it and for each of its causes. */
final class Failures {
  private static final int MAX_CAUSES = 8;

  private Failures() {}

  static String describe(Throwable thrown) {
    List<String> lines = new ArrayList<>();
    for (Throwable link = thrown;
        link != null && lines.size() < MAX_CAUSES;
        link = link.getCause()) {
      lines.add(link.toString().replace('\n', ' '));
    }
    return String.join("\n", lines);
  }

  /** An error is thrown from here. */
  static RuntimeException revive(String description) {
    String[] lines = description.split("\n", -1);
    Throwable thrown = null;
    for (int line = lines.length - 1; line >= 0; line--) {
      String[] parts = lines[line].split(": ", 2);
      thrown = revive(parts[0], parts.length > 1 ? parts[1] : null, thrown);
    }
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException unchecked ? unchecked : new XDevException(thrown);
  }

  /** A recording may come from anyone, so it can name only the JDK's and MPJ's exceptions. */
  private static Throwable revive(
      String type, @Nullable String message, @Nullable Throwable cause) {
    try {
      if (type.matches("(java|xdev|mpjbuf)\\..*")) {
        Class<? extends Throwable> known =
            Class.forName(type, false, XDevException.class.getClassLoader())
                .asSubclass(Throwable.class);
        Throwable thrown =
            message == null
                ? known.getConstructor().newInstance()
                : known.getConstructor(String.class).newInstance(message);
        return cause == null ? thrown : thrown.initCause(cause);
      }
    } catch (ReflectiveOperationException | ClassCastException | IllegalStateException e) {
      // The stand-in below still says what was thrown.
    }
    return new XDevException(type + ": " + message).initCause(cause);
  }
}
