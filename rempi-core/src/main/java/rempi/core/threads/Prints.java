package rempi.core.threads;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.rank.RecordingRank;
import rempi.core.settings.Settings;
import rempi.core.status.Verdict;
import rempi.core.trail.CallSites;

/** The print statements of a rank with several threads. */
public final class Prints {
  private static final String NOTE = "print:";

  private final AtomicBoolean hasWarned = new AtomicBoolean();

  /** By fingerprint, whether the recording has a statement. */
  private final Map<Integer, Boolean> recorded = new ConcurrentHashMap<>();

  Prints() {}

  /** A recording notes each print statement as it first runs, and a replay knows only those. */
  public boolean isRecorded(Passages passages, int fingerprint) {
    Boolean known = recorded.get(fingerprint);
    if (known == null) {
      Rank rank = passages.thread.rank();
      String key = NOTE + Integer.toHexString(fingerprint);
      rank.note(key, "");
      known = rank instanceof RecordingRank || rank.recordedNotes().containsKey(key);
      recorded.put(fingerprint, known);
    }
    return known;
  }

  /**
   * A data race may show in nothing but the output. So may an identity hash or an edit, which is
   * why other output earns a warning and does not end a replay.
   */
  public void compare(Passages passages, @Nullable Object text, int site) {
    long checksum = (char) checksum(text);
    Rank rank = passages.thread.rank();
    Settings settings = rank.settings();
    if (settings.time()
        && settings.random()
        && passages.input(checksum, site) != checksum
        && !hasWarned.getAndSet(true)) {
      Verdict.say(
          "Rank "
              + rank.number()
              + " prints other text than it did in the recorded run"
              + CallSites.at(CallSites.name(site))
              + ". "
              + Verdict.RACE_HINT);
    }
  }

  /** Calls none of the program's methods. */
  private static int checksum(@Nullable Object text) {
    int sum = 0;
    if (text instanceof Object[] arguments) {
      for (Object argument : arguments) {
        sum = 31 * sum + (argument instanceof Object[] ? 0 : checksum(argument));
      }
    } else if (text instanceof String
        || text instanceof Long
        || text instanceof Integer
        || text instanceof Double) {
      sum = text.hashCode();
    }
    return sum ^ (sum >>> 16);
  }
}
