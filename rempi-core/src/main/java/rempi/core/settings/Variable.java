package rempi.core.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A setting's three names, and its values. Each value has several spellings, the first its own. */
public enum Variable {
  REMPI_MODE("Record or replay", "record 0", "replay 1"),
  REMPI_DIR("Folder of the recording"),
  REMPI_ENCODE("Encoding", "rows 0 plain", "order 1 2 3", "cdc 4 5 clock-delta"),
  REMPI_GZIP("General-purpose compression stage (zstd)", Values.SWITCH),
  REMPI_TEST_ID("Tell call sites apart", Values.SWITCH),
  REMPI_MAX("Events per chunk"),
  REMPI_TIME("Record clocks", Values.SWITCH),
  REMPI_RANDOM("Record sources of randomness", Values.SWITCH),
  REMPI_SECURE_RANDOM(
      "Record SecureRandom too, although its output may be key material", Values.SWITCH),
  REMPI_PAYLOAD("How much of each message is checksummed", "off 0 none", "head 1", "full 2"),
  REMPI_EXACT("Check every call, so that any divergence is placed exactly", Values.SWITCH),
  REMPI_SALVAGE("Replay the good part of a damaged recording", Values.SWITCH),
  REMPI_ON_HANG("Whether a job that cannot go on stays or ends", "report 0", "exit 1"),
  REMPI_ON_FAILURE("What the other ranks do when one dies", "abort 0", "throw 1"),
  REMPI_CHECK("Look for misuse of MPI, as rempi check does", Values.SWITCH),
  REMPI_INJECT_BARRIER("Put a barrier before every collective", Values.SWITCH),
  REMPI_SYNC_SEND("Make every standard send wait for its receive", Values.SWITCH),
  REMPI_NOISE("Seed of the delays that bring out races, as in rempi hunt"),
  REMPI_DEBUG("Ranks of a replay that wait for a debugger, as in 0,3, or all. Alone: rank 0"),
  REMPI_DEBUG_PORT("Port on loopback, if one rank waits for a debugger"),
  REMPI_BREAK("RANK:EVENT before which a replay waits for a debugger"),
  REMPI_OUTPUT("How the ranks' output is kept apart", "plain 0", "label 1", "split 2"),
  REMPI_OUTPUT_DIR("Folder of split output"),
  REMPI_STATUS_DIR("Folder through which ranks report to the launcher"),
  REOMP_MODE("Record or replay the order of threads", "record 0", "replay 1", "disable 2 off"),
  REOMP_DIR("Folder of the recording, if REMPI_DIR names none"),
  REOMP_METHOD("How the order of threads is kept", "epoch 0", "clock 1", "serial 2 thread-id"),
  REOMP_RACES("Race report whose accesses are recorded too, or all"),
  /** Set by rempi races. */
  REOMP_DETECT("", Values.SWITCH),
  /** Set by rempi analyze: the folder of the traces. */
  REMPI_TRACE(""),
  /** Set by the launcher, so that ranks on any host write the same run id. */
  REMPI_RUN("");

  /** The value of a flag that is given without one. */
  public static final String ALONE = "on";

  private static final class Values {
    static final String SWITCH = "off 0 false no,on 1 true yes";
  }

  private final String description;
  private final String values;

  Variable(String description, String... values) {
    this.description = description;
    this.values = String.join(",", values);
  }

  /** For help texts; empty for a variable that users do not set. */
  public String description() {
    return description.isEmpty() || values.isEmpty() ? description : description + ": " + choices();
  }

  /** Whether its flag may be given without a value. */
  public boolean mayStandAlone() {
    return values.equals(Values.SWITCH) || this == REMPI_DEBUG || this == REMPI_NOISE;
  }

  /** As in {@code rempi.test_id}. */
  public String property() {
    return name().toLowerCase(Locale.ROOT).replaceFirst("_", ".");
  }

  /** As in {@code --test-id}. */
  public String flag() {
    return "--" + name().replace("REMPI_", "").toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** For a variable that {@link #mayStandAlone}: whether this word reads as a value of it. */
  public boolean accepts(String text) {
    return values.isEmpty() ? text.matches("[0-9,]+|all") : find(text) >= 0;
  }

  /** Which of the values {@code text} spells. */
  int choose(String text) {
    if (!accepts(text)) {
      throw bad(text, choices());
    }
    return find(text);
  }

  private int find(String text) {
    String[] choices = values.split(",", -1);
    for (int choice = 0; choice < choices.length; choice++) {
      if (List.of(choices[choice].split(" ", -1)).contains(text.strip().toLowerCase(Locale.ROOT))) {
        return choice;
      }
    }
    return -1;
  }

  SettingException bad(String text, String good) {
    return new SettingException(name() + " cannot be '" + text + "'. Use " + good + ".");
  }

  private String choices() {
    List<String> choices = new ArrayList<>();
    for (String choice : values.split(",", -1)) {
      String[] spellings = choice.split(" ", -1);
      choices.add(spellings[0] + " (" + spellings[1] + ")");
    }
    return String.join(", ", choices);
  }
}
