package rempi.core.threads;

import org.agrona.collections.Long2LongHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.settings.Gating;
import rempi.core.settings.Settings;
import rempi.core.status.Verdict;
import rempi.core.trail.CallSites;
import rempi.core.trail.Op;

/**
 * One thread's way through the gates. A call of the program is made of steps: passages and results.
 * Steps are counted, and only those that a replay could not work out get a row.
 */
public abstract sealed class Passages permits RecordingPassages, ReplayingPassages {
  private static final String PRINT_NOTE = "print:";

  final Gates gates;
  final RankThread thread;
  final Progress progress;

  /** For each other thread, the latest of its ticks that this one has followed. */
  final Long2LongHashMap followed = new Long2LongHashMap(0);

  long stepOfLastRow;

  private final boolean isSerial;
  private IdentityTable.@Nullable Entry<Gate> recent;
  private long lastTime;

  Passages(Gates gates, RankThread thread, Progress progress) {
    this.gates = gates;
    this.thread = thread;
    this.progress = progress;
    isSerial = gates.method == Gating.SERIAL;
    progress.thread = thread;
  }

  /** Begins an access that does not block, and that {@link #exit} ends. */
  public final void access(Object target, boolean writes, int site) {
    begin(writes ? Op.WRITE : Op.READ, site);
    observe(enter(gateOf(target), writes));
    thread.leave();
  }

  /** As {@link #access}, to a thread's interrupt status or its permit to run. */
  final void signal(Thread target, boolean writes, int site) {
    begin(writes ? Op.SIGNAL : Op.QUERY, site);
    // Not hashed, because a pool may give a task another thread in each run.
    long unused = enter(gateOf(target), writes);
    thread.leave();
  }

  /** The thread is about to ask for a monitor. This only spares a replay from giving it back. */
  public void approachMonitor() {}

  /** The thread has got this monitor. */
  public void enteredMonitor(Object monitor, int site) {
    begin(Op.SYNCHRONIZED, site);
    observe(enter(monitorGateOf(monitor), true));
    thread.leave();
    exit();
  }

  /** Returns what the recorded run had here. It takes no room if that was 0. */
  public final long input(long actual, int site) {
    begin(Op.QUERY, site);
    long value = result(actual);
    observe(value);
    thread.leave();
    return value;
  }

  /** As {@link #input}, for a clock. */
  public final long time(long actual) {
    lastTime += input(actual - lastTime, 0);
    return lastTime;
  }

  /** A recording notes each print statement as it first runs, and a replay knows only those. */
  public final boolean isRecordedPrint(int fingerprint) {
    Boolean known = gates.prints.get(fingerprint);
    if (known == null) {
      String key = PRINT_NOTE + Integer.toHexString(fingerprint);
      thread.rank().note(key, "");
      known = this instanceof RecordingPassages || thread.rank().recordedNotes().containsKey(key);
      gates.prints.put(fingerprint, known);
    }
    return known;
  }

  /**
   * A data race may show in nothing but the output. So may an identity hash or an edit, which is
   * why other output earns a warning and does not end a replay.
   */
  public final void prints(@Nullable Object text, int site) {
    long checksum = (char) checksum(text);
    Settings settings = thread.rank().settings();
    if (settings.time()
        && settings.random()
        && input(checksum, site) != checksum
        && !gates.hasWarnedOfOutput.getAndSet(true)) {
      Verdict.say(
          "Rank "
              + thread.rank().number()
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

  /** Leaves the gate that was entered last. */
  public abstract void exit();

  public final void threadEnded() {
    progress.thread = null;
  }

  /** Returns the gate's version. */
  abstract long enter(Gate gate, boolean writes);

  abstract long result(long actual);

  abstract Wait.Outcome await(Wait wait, int site);

  abstract void enterMpi();

  void begin(Op op, int site) {
    thread.atSite(site);
    thread.enter(op, 0, 0, 0, 0, 0);
  }

  /** Ends a wait that has passed its gate. */
  final void end(Wait wait, Wait.Outcome outcome, long version) {
    observe(outcome.ordinal());
    if (wait.op != Op.PARK && wait.op != Op.SLEEP) {
      observe(version);
    }
    thread.leave();
    exit();
  }

  final void observe(long outcome) {
    thread.trail().observe(outcome);
  }

  final Gate gateOf(Object target) {
    return isSerial ? gates.serial : ownGateOf(target);
  }

  final Gate monitorGateOf(Object target) {
    return isSerial ? gates.serial : ownGateOf(target).monitor();
  }

  final Gate ownGateOf(Object target) {
    IdentityTable.Entry<Gate> entry = recent;
    if (entry == null || !entry.refersTo(target)) {
      entry = gates.table.entry(target);
      recent = entry;
    }
    return entry.value;
  }
}
