package rempi.core.threads;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.core.rank.RankThread;
import rempi.core.trail.Op;
import rempi.core.trail.ReplayingTrail;
import rempi.core.trail.RollingHash;

/** Lets each passage wait for the ones that it followed in the recorded run. */
public final class ReplayingPassages extends Passages {
  private static final int SPINS = 128;
  private static final int YIELDS = 16;

  /** More than the fastest thread makes. */
  private static final int TICKS_PER_SPIN = 4;

  /** Only a thread that gets a monitor can wake those that wait on it, so they also look. */
  private static final long MONITOR_POLL_NANOS = 1_000_000;

  private static final List<Wait.Outcome> OUTCOMES = List.of(Wait.Outcome.values());

  private final ReplayingTrail trail;
  private final Cursor rows;
  private long stepOfNextRow;
  private boolean inMpiGate;

  /** A monitor that the thread has ahead of its turn, and gives back whenever it waits. */
  private @Nullable Object borrowed;

  ReplayingPassages(Gates gates, RankThread thread, ReplayingTrail trail) {
    super(gates, thread, gates.progressOf(thread.id()));
    this.trail = trail;
    rows = trail.cursor(Channel.GATES);
    findNextRow();
  }

  /** Waits for a while, as a thread that is stopped for good, without keeping others waiting. */
  public void rest(long nanos) {
    if (inMpiGate) {
      exit();
    }
    Pauses.block(() -> Pauses.pause(borrowed, nanos));
  }

  @Override
  public void approachMonitor() {
    awaitTurn(progress.step + 1);
  }

  @Override
  public void enteredMonitor(Object monitor, int site) {
    borrowed = monitor;
    super.enteredMonitor(monitor, site);
    keepMonitor();
  }

  @Override
  void begin(Op op, int site) {
    super.begin(op, site);
    stopIfCut();
  }

  @Override
  long enter(Gate gate, boolean writes) {
    awaitTurn(++progress.step);
    return pass(gate, writes);
  }

  @Override
  public void exit() {
    if (inMpiGate) {
      inMpiGate = false;
    }
    progress.tickAndWake();
  }

  @Override
  long result(long actual) {
    if (++progress.step != stepOfNextRow) {
      return 0;
    }
    long value = rows.value();
    consume(Kind.RESULT);
    return value;
  }

  @Override
  Wait.Outcome await(Wait wait, int site) {
    borrowed = wait.monitor();
    super.begin(wait.op, site);
    long code = result(0);
    if (code < 0 || code >= OUTCOMES.size()) {
      throw trail.diverged("a call with the result " + code, trail.call() + ReplayingTrail.here());
    }
    Wait.Outcome outcome = OUTCOMES.get((int) code);
    if (outcome != Wait.Outcome.REFUSED) {
      wait.letGo();
    }
    stopIfCut();
    if (outcome == Wait.Outcome.FAILED) {
      // A program that leans on a pause instead of a lock must still get it.
      Pauses.pauseFully(borrowed, wait.nanos);
    }
    awaitTurn(++progress.step);
    try {
      if (outcome == Wait.Outcome.REFUSED) {
        boolean unused = wait.attempt();
      } else {
        wait.finish(outcome);
      }
    } catch (InterruptedException e) {
      throw trail.diverged("that the call is refused", "it waits" + ReplayingTrail.here());
    } finally {
      end(wait, outcome, pass(wait.gate(this), !wait.commutes(outcome)));
      keepMonitor();
    }
    return outcome;
  }

  @Override
  void enterMpi() {
    if (progress.step + 1 != stepOfNextRow) {
      throw trail.unrecorded("no MPI call of this thread yet", trail.call().toString());
    }
    observe(enter(gates.mpi, true));
    inMpiGate = true;
  }

  private long pass(Gate gate, boolean writes) {
    long version = writes ? gate.version++ : gate.version;
    progress.tickAndWake();
    return version;
  }

  private void keepMonitor() {
    if (borrowed != null && gates.monitorSleepers.get() > 0) {
      borrowed.notifyAll();
    }
    borrowed = null;
  }

  private void stopIfCut() {
    if (trail.isAtEnd()) {
      throw trail.unrecorded("the end of the thread", trail.call().toString());
    }
  }

  private void awaitTurn(long ofStep) {
    while (stepOfNextRow == ofStep) {
      int other = rows.peer();
      long tick = followed.get(other) + rows.value();
      consume(Kind.TURN);
      if (other != progress.id) {
        followed.put(other, tick);
        awaitTick(gates.progressOf(other), tick);
      }
    }
  }

  private void awaitTick(Progress other, long tick) {
    long spins = 0;
    int yields = 0;
    for (long missing; (missing = tick - other.ticks()) > 0; ) {
      if (spins < SPINS) {
        // Each look takes the counter from the other thread's cache, which slows that one down.
        long until = Math.min(SPINS, spins + 1 + missing / TICKS_PER_SPIN);
        for (; spins < until; spins++) {
          Thread.onSpinWait();
        }
      } else if (yields++ < YIELDS && borrowed == null) {
        Pauses.letOthersRun();
      } else {
        thread.waitsForTurn(other.id, other.thread != null);
        Pauses.block(() -> sleepUntil(other, tick));
        thread.hasTurn();
      }
    }
  }

  private void sleepUntil(Progress other, long tick) {
    boolean interrupted = false;
    while (other.ticks() < tick) {
      interrupted |= Thread.interrupted();
      if (borrowed == null) {
        other.parkUntil(tick);
      } else {
        gates.monitorSleepers.incrementAndGet();
        Pauses.pause(borrowed, MONITOR_POLL_NANOS);
        gates.monitorSleepers.decrementAndGet();
      }
    }
    Pauses.restoreInterrupt(interrupted);
  }

  private void consume(Kind expected) {
    if (rows.kind() != expected) {
      throw trail.diverged("another kind of call", trail.call() + ReplayingTrail.here());
    }
    stepOfLastRow = stepOfNextRow;
    rows.advance();
    findNextRow();
  }

  private void findNextRow() {
    stepOfNextRow =
        rows.hasRow()
            ? stepOfLastRow + RollingHash.pair(rows.comm(), rows.count())
            : Long.MAX_VALUE;
  }
}
