package rempi.core.threads;

import org.agrona.collections.Long2LongHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;
import rempi.core.settings.Gating;
import rempi.core.trail.Op;

/**
 * One thread's way through the gates. A call of the program is made of steps: passages and results.
 * Steps are counted, and only those that a replay could not work out get a row.
 */
public abstract sealed class Passages permits RecordingPassages, ReplayingPassages {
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

  public final Prints prints() {
    return gates.prints;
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
