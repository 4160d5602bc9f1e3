package rempi.agent.threads;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.rank.RankThread;
import rempi.core.threads.Passages;
import rempi.core.trail.RollingHash;

/**
 * A piece of a rank's work with an identity that does not depend on timing: a thread, a fork-join
 * task or a class's initialiser. The last two become threads of the recording only when they do
 * something that is recorded, so those that only compute leave no trace.
 */
final class Strand {
  private static final long COMPLETION = -1;

  /** Null for work that is no part of a rank. */
  final @Nullable Rank rank;

  final long name;
  final boolean isInitialiser;

  /** What the same Java thread goes on with afterwards. */
  @Nullable Strand outer;

  @Nullable RankThread thread;

  /** How many initialisers the strand is running as part of its own work. */
  int plainInitialisers;

  private int offspring;
  private @Nullable Passages passages;

  Strand(@Nullable Rank rank, long name, boolean isInitialiser) {
    this.rank = rank;
    this.name = name;
    this.isInitialiser = isInitialiser;
  }

  static Strand unfollowed() {
    return new Strand(null, 0, false);
  }

  static Strand of(RankThread thread, long name) {
    Strand strand = new Strand(thread.rank(), name, false);
    strand.thread = thread;
    return strand;
  }

  /** Names the next thread or task that this strand makes, or the next run of this task. */
  long nextName() {
    return RollingHash.fold(RollingHash.fold(name, 0), ++offspring);
  }

  Strand next() {
    return new Strand(rank, nextName(), false);
  }

  /** What a task does once all its subtasks are done, on the thread of whichever was last. */
  Strand completion() {
    return new Strand(rank, RollingHash.fold(RollingHash.fold(name, offspring), COMPLETION), false);
  }

  /** Whether what the strand does now is the program's doing, and not the MPI library's. */
  boolean isInProgram() {
    return rank != null && (thread == null || !(thread.isInCall() || thread.isHeld()));
  }

  @Nullable RankThread thread() {
    return thread != null || rank == null ? thread : becomeThreadOf(rank);
  }

  /** Null if what the strand does now passes no gates. */
  @Nullable Passages passages() {
    if (!isInProgram()) {
      return null;
    }
    if (passages == null && requireNonNull(rank).isGated()) {
      passages = requireNonNull(thread()).passages();
    }
    return passages;
  }

  void end() {
    if (thread != null) {
      thread.rank().threadEnded(thread);
      standAside(false);
    }
  }

  void takePlaceOf(Strand other) {
    outer = other.outer;
    plainInitialisers = other.plainInitialisers;
  }

  private RankThread becomeThreadOf(Rank rank) {
    RankThread made = rank.strand(name, Thread.currentThread());
    thread = made;
    standAside(true);
    return made;
  }

  /** The Java thread's state tells nothing about a strand that lies under another. */
  private void standAside(boolean aside) {
    for (Strand below = outer; below != null; below = below.outer) {
      if (below.thread != null) {
        below.thread.waitsInLibrary(aside);
        return;
      }
    }
  }
}
