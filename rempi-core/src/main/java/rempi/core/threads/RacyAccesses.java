package rempi.core.threads;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import rempi.core.rank.Rank;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;

/**
 * The plain accesses that are gated, as a race report names them. A field is gated wherever it is
 * used. Arrays and collections have no names, so arrays are gated in the methods that raced, and
 * collections in those classes: another run may race on other lines, and an edit moves them.
 */
public final class RacyAccesses {
  /** In the folder of the recording, the report that is read if no other is named. */
  private static final String REPORT = "rempi-races.txt";

  public static final RacyAccesses NONE = new RacyAccesses(Set.of());

  /** A report's first line. */
  public static final String TITLE = "Data races found by 'rempi races'";

  /** In place of a report: every field, array and collection. */
  private static final String ALL = "all";

  private static final String NOTE = "races";

  static final String FIELD = "field ";
  static final String ARRAY = "array ";
  static final String OBJECT = "object ";
  static final String AT = " at ";

  /** Each begins with its kind. */
  private final Set<String> names;

  private RacyAccesses(Set<String> names) {
    this.names = names;
  }

  /** Those that a recording is to gate. The exception's message is for the user. */
  public static RacyAccesses namedBy(Settings settings) throws IOException {
    String named = settings.races();
    if (settings.mode() != Mode.RECORD || settings.detectsRaces()) {
      return NONE;
    }
    if (ALL.equalsIgnoreCase(named)) {
      return new RacyAccesses(Set.of(ALL));
    }
    Path report = reportOf(settings);
    if (named == null && !report.toFile().exists()) {
      return NONE;
    }
    return new RacyAccesses(new ReportText(report).names());
  }

  /** The report that REOMP_RACES names, or else the one in the folder of the recording. */
  public static Path reportOf(Settings settings) {
    String named = settings.races();
    return named == null || ALL.equalsIgnoreCase(named)
        ? settings.dir().resolve(REPORT)
        : Path.of(named).toAbsolutePath();
  }

  public static boolean isReport(Path file) throws IOException {
    return new ReportText(file).hasTitle();
  }

  /** Notes these in a recording. A replay gets those of its recording instead. */
  public RacyAccesses keptWith(Rank rank) {
    String recorded = rank.recordedNotes().get(NOTE);
    if (recorded != null) {
      return new RacyAccesses(Set.of(recorded.split("\n", -1)));
    }
    if (!isEmpty()) {
      rank.note(NOTE, String.join("\n", names));
    }
    return this;
  }

  public boolean isAll() {
    return names.contains(ALL);
  }

  public boolean isEmpty() {
    return names.isEmpty();
  }

  /** Takes {@code Class.name}. */
  public boolean includeField(String name) {
    return isAll() || names.contains(FIELD + name);
  }

  public boolean includeArraysIn(String type, String method) {
    return isAll() || names.contains(ARRAY + type + "." + method);
  }

  public boolean includeObjectsIn(String type) {
    return isAll() || names.contains(OBJECT + outermost(type));
  }

  static String outermost(String type) {
    int nested = type.indexOf('$');
    return nested < 0 ? type : type.substring(0, nested);
  }
}
