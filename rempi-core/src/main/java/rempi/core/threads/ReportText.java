package rempi.core.threads;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A race report, which its user may have edited. Spacing does not matter, and {@code #} begins a
 * comment. Any other line that makes no sense is refused, for it may be meant to gate something.
 */
final class ReportText {
  private static final String ADVICE = "REOMP_RACES takes a report of 'rempi races', or 'all'.";

  /** With a byte order mark and a terminal's colours. */
  private static final Pattern NOISE = Pattern.compile("\\uFEFF|\\e\\[[0-9;]*[mK]|#.*");

  private static final Pattern SPACES = Pattern.compile("\\h+");
  private static final Pattern VARIABLE =
      Pattern.compile("(?i)(field (?=.+\\.)|array |object )(.+)");
  private static final Pattern ACCESS =
      Pattern.compile("(?i)(?:read|write) at ([^(]+)\\.([^.(]+?)(?: ?\\(.*)?");
  private static final Pattern RANKS = Pattern.compile("(?i)in ranks .*");

  private final Path file;
  private final List<String> lines;

  ReportText(Path file) throws IOException {
    this.file = file;
    try (InputStream in = new FileInputStream(file.toFile())) {
      lines =
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .map(line -> SPACES.matcher(NOISE.matcher(line).replaceAll("")).replaceAll(" "))
              .map(String::strip)
              .toList();
    } catch (IOException e) {
      throw new IOException("Cannot read " + e.getMessage() + ". " + ADVICE, e);
    }
  }

  boolean hasTitle() {
    return String.join("", lines).startsWith(RacyAccesses.TITLE);
  }

  /** Each begins with its kind. The exception's message is for the user. */
  Set<String> names() throws IOException {
    if (!hasTitle()) {
      throw new IOException(
          "%s is no race report, which is UTF-8 text that begins with \"%s\". %s"
              .formatted(file, RacyAccesses.TITLE, ADVICE));
    }
    Set<String> names = new TreeSet<>();
    String kind = "";
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      Matcher variable = VARIABLE.matcher(line);
      Matcher access = ACCESS.matcher(line);
      if (line.indexOf('\uFFFD') >= 0) {
        throw refusal(number, "is not UTF-8. Save the report in that encoding.");
      } else if (variable.matches()) {
        kind = variable.group(1).toLowerCase(Locale.ROOT);
        if (kind.equals(RacyAccesses.FIELD)) {
          names.add(kind + variable.group(2));
        }
      } else if (access.matches()) {
        if (kind.equals(RacyAccesses.ARRAY)) {
          names.add(kind + access.group(1) + "." + access.group(2));
        } else if (kind.equals(RacyAccesses.OBJECT)) {
          names.add(kind + RacyAccesses.outermost(access.group(1)));
        }
      } else if (RANKS.matcher(line).matches()) {
        kind = "";
      } else if (!line.isEmpty() && !line.startsWith(RacyAccesses.TITLE)) {
        throw refusal(
            number,
            "names no race. Write 'field CLASS.NAME', or 'array TYPE' or 'object TYPE' above"
                + " 'write at CLASS.METHOD'. A comment begins with #.");
      }
    }
    return names;
  }

  private IOException refusal(int number, String reason) {
    return new IOException(
        "%s:%d: \"%s\" %s".formatted(file, number, lines.get(number - 1), reason));
  }
}
