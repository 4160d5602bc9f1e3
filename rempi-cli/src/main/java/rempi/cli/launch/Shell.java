package rempi.cli.launch;

import java.nio.file.Path;

/** Spells words as they could be typed into a shell. */
public final class Shell {
  private Shell() {}

  /** As short as it can be typed in the current folder. */
  public static String quote(Path path) {
    Path here = Path.of("").toAbsolutePath();
    Path absolute = path.toAbsolutePath().normalize();
    String shown = (absolute.startsWith(here) ? here.relativize(absolute) : absolute).toString();
    return quote(shown.isEmpty() ? "." : shown.startsWith("-") ? "./" + shown : shown);
  }

  public static String quote(String word) {
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
