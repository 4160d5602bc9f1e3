package rempi.core.settings;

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
 * @param races the path of a race report, or "all"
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
    Checks checks,
    @Nullable String races,
    boolean detectsRaces,
    ToolSettings tools,
    boolean salvage,
    @Nullable Boolean exitOnHang,
    @Nullable Path statusDir,
    long run) {
  private static final int MAX_CHUNK_EVENTS = 1 << 20;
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

  public static Settings parse(Map<Variable, String> texts) {
    Given given = new Given(texts);
    int threadMode = given.choice(Variable.REOMP_MODE, -1);
    int mode = given.choice(Variable.REMPI_MODE, threadMode == THREADS_OFF ? -1 : threadMode);
    Gating gating = Gating.values()[given.choice(Variable.REOMP_METHOD, 0)];
    Path dir =
        given.path(texts.containsKey(Variable.REMPI_DIR) ? Variable.REMPI_DIR : Variable.REOMP_DIR);
    Checks checks = Checks.parse(given);
    int onHang = given.choice(Variable.REMPI_ON_HANG, -1);
    return new Settings(
        mode < 0 ? null : Mode.values()[mode],
        dir == null ? Path.of("").toAbsolutePath() : dir,
        Encoding.values()[given.choice(Variable.REMPI_ENCODE, 2)],
        given.isOn(Variable.REMPI_GZIP, true),
        given.isOn(Variable.REMPI_TEST_ID, true),
        (int) given.number(Variable.REMPI_MAX, DEFAULT_CHUNK_EVENTS, MAX_CHUNK_EVENTS),
        PayloadCheck.values()[given.choice(Variable.REMPI_PAYLOAD, 1)],
        given.isOn(Variable.REMPI_EXACT, checks.inspects()),
        given.isOn(Variable.REMPI_TIME, true),
        given.isOn(Variable.REMPI_RANDOM, true),
        given.isOn(Variable.REMPI_SECURE_RANDOM, false),
        threadMode == THREADS_OFF ? Gating.OFF : gating,
        checks,
        given.text(Variable.REOMP_RACES),
        given.isOn(Variable.REOMP_DETECT, false),
        ToolSettings.parse(given),
        given.isOn(Variable.REMPI_SALVAGE, false),
        onHang < 0 ? null : onHang == 1,
        given.path(Variable.REMPI_STATUS_DIR),
        given.number(Variable.REMPI_RUN, 0, Long.MAX_VALUE));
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
            gating.ordinal(),
            checks.bits());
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
        Checks.ofBits(kept.get(8)),
        races,
        detectsRaces,
        tools,
        salvage,
        exitOnHang,
        statusDir,
        run);
  }
}
