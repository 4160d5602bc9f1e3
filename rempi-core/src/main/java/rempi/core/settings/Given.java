package rempi.core.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the variables that are set. A bad value throws {@link SettingException}. */
final class Given {
  private final Map<Variable, String> texts;

  Given(Map<Variable, String> texts) {
    this.texts = texts;
  }

  @Nullable String text(Variable variable) {
    return texts.get(variable);
  }

  int choice(Variable variable, int otherwise) {
    String text = texts.get(variable);
    return text == null ? otherwise : variable.choose(text);
  }

  boolean isOn(Variable variable, boolean otherwise) {
    return choice(variable, otherwise ? 1 : 0) == 1;
  }

  long number(Variable variable, long otherwise, long max) {
    String text = texts.get(variable);
    if (text == null) {
      return otherwise;
    }
    String good = "a whole number from 1 to " + max;
    try {
      long number = Long.parseLong(text.strip());
      if (number < 1 || number > max) {
        throw variable.bad(text, good);
      }
      return number;
    } catch (NumberFormatException e) {
      throw variable.bad(text, good);
    }
  }

  @Nullable Path path(Variable variable) {
    String text = texts.get(variable);
    try {
      return text == null ? null : Path.of(text).toAbsolutePath().normalize();
    } catch (InvalidPathException e) {
      throw variable.bad(
          String.valueOf(text), "a path that this JVM's locale can spell, such as under C.UTF-8");
    }
  }
}
