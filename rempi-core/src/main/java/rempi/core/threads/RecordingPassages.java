package rempi.core.threads;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.core.rank.RankThread;
import rempi.core.settings.Gating;
import rempi.core.trail.Op;
import rempi.core.trail.RecordingTrail;
import rempi.core.values.Suspects;

/** Locks a gate around each access, and journals whose passage it follows. */
final class RecordingPassages extends Passages {
  private static final int TURN = Head.of(Kind.TURN, Op.GATE.code(), 0);
  private static final int SPINS = 64;
  private static final int YIELDS = 8;
  private static final long PAUSE_NANOS = 50_000;

  /** In pauses, not by the clock, which also runs while the whole JVM stands still. */
  private static final int PATIENCE = 20_000;

  private static final int PATIENCE_WITH_BLOCKED = 200;

  private final RecordingTrail trail;
  private final boolean sharesReads;

  /** The gates that the thread is in. Null stands for one that it was in already. */
  private @Nullable Gate[] open = new Gate[4];

  RecordingPassages(Gates gates, RankThread thread, RecordingTrail trail) {
    super(gates, thread, new Progress(thread.id()));
    this.trail = trail;
    progress.javaThread = Thread.currentThread().getId();
    sharesReads = gates.method == Gating.EPOCH;
  }

  @Override
  long enter(Gate gate, boolean writes) {
    progress.step++;
    if (!writes && progress.readingDepth < 0 && gate.hasReader(progress)) {
      // A writer locks and then looks at this, so one of the two sees the other.
      progress.reading = gate.number;
      if (gate.get() == Gate.FREE && gate.hasReader(progress)) {
        progress.readingDepth = progress.depth;
        push(null);
        return gate.version;
      }
      progress.stopReading();
    }
    boolean again = gate.get() == progress.javaThread;
    if (!again) {
      lock(gate);
    }
    return pass(gate, writes, again);
  }

  @Override
  public void exit() {
    progress.tick();
    Gate gate = open[--progress.depth];
    if (progress.depth == progress.readingDepth) {
      progress.readingDepth = -1;
      progress.stopReading();
    } else if (gate != null && gate.get() == progress.javaThread) {
      if (isOnThisJavaThread(gate.writer)) {
        becomeWriter(gate, progress.ticks());
      }
      gate.unlock();
    }
  }

  @Override
  long result(long actual) {
    progress.step++;
    if (actual != 0) {
      append(Head.of(Kind.RESULT, trail.op().code(), 0), 0, actual);
    }
    return actual;
  }

  @Override
  Wait.Outcome await(Wait wait, int site) {
    begin(wait.op, site);
    Wait.Outcome outcome = Wait.Outcome.REFUSED;
    try {
      outcome = wait.attempt() ? Wait.Outcome.SUCCEEDED : Wait.Outcome.FAILED;
    } catch (InterruptedException e) {
      outcome = Wait.Outcome.INTERRUPTED;
    } finally {
      long unused = result(outcome.ordinal());
      end(wait, outcome, enter(wait.gate(this), !wait.commutes(outcome)));
    }
    return outcome;
  }

  @Override
  void enterMpi() {
    lock(gates.mpi);
    passMpi();
  }

  void passMpi() {
    progress.step++;
    observe(pass(gates.mpi, true, false));
    if (stepOfLastRow != progress.step) {
      // The position does not tell how far a cut thread came within its last call.
      append(TURN, progress.id, 0);
    }
  }

  void lock(Gate gate) {
    if (gate.get() != Gate.FREE || !gate.compareAndSet(Gate.FREE, progress.javaThread)) {
      awaitLock(gate);
    }
  }

  private void awaitLock(Gate gate) {
    for (int tries = 0; ; tries++) {
      long owner = gate.get();
      if (owner == Gate.FREE) {
        if (gate.compareAndSet(Gate.FREE, progress.javaThread)) {
          return;
        }
        continue;
      }
      Progress inside = gate != gates.mpi && gate.isPassed ? gate.holder : null;
      if (inside == null || inside.javaThread != owner || !isOverdue(inside, tries)) {
        pause(tries);
      } else if (gate.compareAndSet(owner, progress.javaThread)) {
        gate.isPassed = false;
        overrun();
        follow(inside, inside.ticks());
        return;
      }
    }
  }

  private long pass(Gate gate, boolean writes, boolean again) {
    long version = gate.version;
    follow(gate.writer, gate.writerTick);
    if (writes || !sharesReads || !gate.addReader(progress)) {
      if (gate.hasReaders()) {
        followReaders(gate);
      }
      becomeWriter(gate, progress.ticks() + 1);
      gate.version += writes ? 1 : 0;
    }
    if (!again && gate.holder != progress) {
      gate.holder = progress;
    }
    push(again ? null : gate);
    gate.isPassed = true;
    return version;
  }

  private void becomeWriter(Gate gate, long tick) {
    if (gate.writer != progress) {
      gate.writer = progress;
    }
    gate.writerTick = tick;
  }

  private void followReaders(Gate gate) {
    @Nullable Progress[] readers = gate.readers;
    for (Progress reader : readers) {
      if (reader != null && reader != progress) {
        for (int tries = 0; reader.reading == gate.number && !isOnThisJavaThread(reader); tries++) {
          if (isOverdue(reader, tries)) {
            overrun();
            break;
          }
          pause(tries);
        }
        follow(reader, reader.ticks());
      }
    }
    Arrays.fill(readers, null);
  }

  private void follow(@Nullable Progress other, long tick) {
    if (other != null && other != progress) {
      long known = followed.get(other.id);
      if (tick > known) {
        followed.put(other.id, tick);
        append(TURN, other.id, tick - known);
      }
    }
  }

  private void append(int head, int other, long value) {
    long steps = progress.step - stepOfLastRow;
    stepOfLastRow = progress.step;
    trail.appendRow(head, (int) (steps >>> 32), other, (int) steps, value);
  }

  /** A callback inside a gate may set off a static initialiser, which is a thread of its own. */
  private boolean isOnThisJavaThread(@Nullable Progress other) {
    return other != null && other.javaThread == progress.javaThread;
  }

  private void push(@Nullable Gate gate) {
    if (progress.depth == open.length) {
      open = Arrays.copyOf(open, 2 * progress.depth);
    }
    if (open[progress.depth] != gate) {
      open[progress.depth] = gate;
    }
    progress.depth++;
    progress.tick();
  }

  /**
   * An access can call back into the program, which may then wait for the very thread that it keeps
   * out. A recording must not hang where the program would not, so that thread goes ahead.
   */
  private static boolean isOverdue(Progress inside, int tries) {
    if (tries < PATIENCE_WITH_BLOCKED) {
      return false;
    }
    RankThread other = inside.thread;
    return tries > PATIENCE || other == null || other.isBlockedInCall();
  }

  private void overrun() {
    Suspects.add(
        thread.rank(), "the order of a call and the callback of another that waited for it");
  }

  private static void pause(int tries) {
    if (tries < SPINS) {
      Thread.onSpinWait();
    } else if (tries < SPINS + YIELDS) {
      Pauses.letOthersRun();
    } else {
      Pauses.pause(null, PAUSE_NANOS);
    }
  }
}
