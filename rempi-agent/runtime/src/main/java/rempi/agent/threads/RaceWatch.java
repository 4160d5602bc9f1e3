package rempi.agent.threads;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.locks.Condition;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.threads.RaceDetector;
import rempi.core.threads.Sharing;
import rempi.core.threads.ThreadCall;

/** Gates as usual, and tells a {@link RaceDetector} what each strand does. */
final class RaceWatch extends Gatekeeper {
  private static final int WHOLE = RaceDetector.WHOLE;

  /** As a slot: an object's monitor. */
  private static final int MONITOR = -2;

  /**
   * As slots of a rank: its fork-join tasks that were forked, and those that have ended. Taking
   * them all as one can hide a race, but makes none up.
   */
  private static final int FORKED = -3;

  private static final int ENDED = -4;

  private final RaceDetector detector = new RaceDetector();

  /** All that one strand has done so far happens before the other. */
  void orders(Strand earlier, Strand later) {
    detector.release(earlier, later, WHOLE);
    detector.acquire(later, later, WHOLE);
  }

  void threadEnds(Strand strand, Thread thread) {
    detector.release(strand, thread, WHOLE);
  }

  /** A task that is invoked, or completed by its last subtask, follows the strand below it. */
  void taskBegins(Strand below, Strand task, boolean isCompletion) {
    orders(below, task);
    if (task.rank != null) {
      detector.acquire(task, task.rank, isCompletion ? ENDED : FORKED);
    }
  }

  @Override
  public void forksTask() {
    releaseToRank(FORKED);
  }

  @Override
  public void endsTask() {
    releaseToRank(ENDED);
  }

  @Override
  public void joinedTask() {
    Strand strand = Strands.strand();
    if (strand.rank != null) {
      detector.acquire(strand, strand.rank, ENDED);
    }
  }

  @Override
  public void beginCall(Object ticket, @Nullable Object target, boolean writes, int site) {
    super.beginCall(ticket, target, writes, site);
    if (target != null && Sharing.isUnsynchronised(target.getClass())) {
      watch(ownerOf(target), WHOLE, writes, site);
    } else {
      synchronize(ownerOf(target), WHOLE, writes);
    }
  }

  @Override
  public @Nullable Object perform(
      Object ticket, int call, @Nullable Object target, Object[] arguments, int site)
      throws InterruptedException {
    ThreadCall kind = ThreadCall.of(call);
    Object shared = target == null ? Thread.currentThread() : ownerOf(target);
    int slot = kind == ThreadCall.WAIT ? MONITOR : WHOLE;
    if (kind == ThreadCall.WAIT || kind == ThreadCall.INTERRUPT || target instanceof Condition) {
      detector.release(Strands.strand(), shared, slot);
    }
    try {
      return super.perform(ticket, call, target, arguments, site);
    } finally {
      detector.acquire(Strands.strand(), shared, slot);
    }
  }

  @Override
  public void beginAccess(Object target, int slot, boolean writes, int site) {
    super.beginAccess(target, slot, writes, site);
    // Not by field, because a handle or an updater may stand for any of them.
    synchronize(target, WHOLE, writes);
  }

  @Override
  public void watch(Object target, int slot, boolean writes, int site) {
    Strand strand = Strands.strand();
    // The JVM orders an initialiser before every use of its class.
    if (strand.isInProgram() && !strand.isInitialiser) {
      Rank rank = requireNonNull(strand.rank);
      if (rank.isGated()) {
        detector.access(rank, strand, target, slot, writes, site);
      }
    }
  }

  @Override
  public void enteredMonitor(Object monitor, int site) {
    super.enteredMonitor(monitor, site);
    detector.acquire(Strands.strand(), monitor, MONITOR);
  }

  @Override
  public void releases(Object target, boolean isMonitor) {
    detector.release(
        Strands.strand(), isMonitor ? target : ownerOf(target), isMonitor ? MONITOR : WHOLE);
  }

  private void releaseToRank(int slot) {
    Strand strand = Strands.strand();
    if (strand.rank != null) {
      detector.release(strand, strand.rank, slot);
    }
  }

  private void synchronize(Object target, int slot, boolean writes) {
    detector.acquire(Strands.strand(), target, slot);
    if (writes) {
      detector.release(Strands.strand(), target, slot);
    }
  }
}
