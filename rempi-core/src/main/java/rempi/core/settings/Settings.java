package rempi.core.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import rempi.codec.encoding.Encoding;
import rempi.codec.file.Header;

/**
 * Every setting, checked. A bad value throws {@link SettingException}.
 *
 * @param mode null when the agent is loaded but neither records nor replays
 * @param run the run id that the launcher chose, or 0
 */
public record Settings(
    @Nullable Mode mode,
    Path dir,
    Encoding encoding,
    boolean zstd,
    boolean callSites,
    int chunkEvents,
    PayloadCheck payload,
    boolean exact,
    boolean time,
    boolean random,
    boolean secureRandom,
    Gating gating,
    boolean salvage,
    @Nullable Boolean exitOnHang,
    @Nullable Path statusDir,
    long run) {
  public static final int MAX_CHUNK_EVENTS = 1 << 20;
  private static final int DEFAULT_CHUNK_EVENTS = 1 << 16;
  private static final int THREADS_OFF = 2;

  /** The variables that are set; a system property wins over the environment. */
  public static Map<Variable, String> given(
      Map<String, String> environment, Properties properties) {
    Map<Variable, String> given = new EnumMap<>(Variable.class);
    for (Variable variable : Variable.values()) {
      String value = properties.getProperty(variable.property(), environment.get(variable.name()));
      if (value != null && !value.isBlank()) {
        given.put(variable, value);
      }
    }
    return given;
  }

  public static Settings parse(Map<Variable, String> given) {
    int threadMode = choice(given, Variable.REOMP_MODE, -1);
    int mode = choice(given, Variable.REMPI_MODE, threadMode == THREADS_OFF ? -1 : threadMode);
    Gating gating = Gating.values()[choice(given, Variable.REOMP_METHOD, 0)];
    Variable dir = given.containsKey(Variable.REMPI_DIR) ? Variable.REMPI_DIR : Variable.REOMP_DIR;
    int onHang = choice(given, Variable.REMPI_ON_HANG, -1);
    String statusDir = given.get(Variable.REMPI_STATUS_DIR);
    return new Settings(
        mode < 0 ? null : Mode.values()[mode],
        path(dir, given.getOrDefault(dir, ".")),
        Encoding.values()[choice(given, Variable.REMPI_ENCODE, 2)],
        choice(given, Variable.REMPI_GZIP, 1) == 1,
        choice(given, Variable.REMPI_TEST_ID, 1) == 1,
        (int) number(given, Variable.REMPI_MAX, DEFAULT_CHUNK_EVENTS, MAX_CHUNK_EVENTS),
        PayloadCheck.values()[choice(given, Variable.REMPI_PAYLOAD, 1)],
        choice(given, Variable.REMPI_EXACT, 0) == 1,
        choice(given, Variable.REMPI_TIME, 1) == 1,
        choice(given, Variable.REMPI_RANDOM, 1) == 1,
        choice(given, Variable.REMPI_SECURE_RANDOM, 0) == 1,
        threadMode == THREADS_OFF ? Gating.OFF : gating,
        choice(given, Variable.REMPI_SALVAGE, 0) == 1,
        onHang < 0 ? null : onHang == 1,
        statusDir == null ? null : path(Variable.REMPI_STATUS_DIR, statusDir),
        number(given, Variable.REMPI_RUN, 0, Long.MAX_VALUE));
  }

  /** The header that keeps what shapes a recording. Its list of settings is append only. */
  public Header header(long runId, int rank, int size) {
    List<Integer> kept =
        List.of(
            callSites ? 1 : 0,
            chunkEvents,
            payload.ordinal(),
            exact ? 1 : 0,
            time ? 1 : 0,
            random ? 1 : 0,
            secureRandom ? 1 : 0,
            gating.ordinal());
    return new Header(runId, rank, size, encoding, zstd, kept);
  }

  /** These settings, with all that shaped the recording taken from its header. */
  public Settings asRecordedIn(Header header) {
    List<Integer> kept = header.settings();
    return new Settings(
        mode,
        dir,
        header.encoding(),
        header.zstd(),
        kept.get(0) == 1,
        kept.get(1),
        PayloadCheck.values()[kept.get(2)],
        kept.get(3) == 1,
        kept.get(4) == 1,
        kept.get(5) == 1,
        kept.get(6) == 1,
        Gating.values()[kept.get(7)],
        salvage,
        exitOnHang,
        statusDir,
        run);
  }

  private static int choice(Map<Variable, String> given, Variable variable, int otherwise) {
    String text = given.get(variable);
    return text == null ? otherwise : variable.choose(text);
  }

  private static long number(
      Map<Variable, String> given, Variable variable, long otherwise, long max) {
    String text = given.get(variable);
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

  private static Path path(Variable variable, String text) {
    try {
      return Path.of(text).toAbsolutePath().normalize();
    } catch (InvalidPathException e) {
      throw variable.bad(text, "a path that this JVM's locale can spell, such as under C.UTF-8");
    }
  }
}
