package rempi.core.threads;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Who used one shared object last. As a number, it is the id of the Java thread that has locked it.
 * A passage stores numbers where it can, because a reference costs a barrier of the collector's.
 */
final class Gate extends AtomicLong {
  static final long FREE = 0;

  /** With more, the search for oneself would cost more than sharing saves. */
  private static final int MAX_READERS = 32;

  private static final @Nullable Progress[] NO_READERS = new Progress[0];

  private static final AtomicLong COUNT = new AtomicLong();

  /** From 1 up. */
  final long number = COUNT.incrementAndGet();

  /** How many writes have passed. Each passage folds it into the hash, in a replay too. */
  long version;

  @Nullable Progress writer;
  long writerTick;

  /** The last thread that has passed with the lock. */
  @Nullable Progress holder;

  /** Whether that one still has it, and runs the program's access. */
  boolean isPassed;

  /** Those that have read since the last write, and then nulls. */
  @Nullable Progress[] readers = NO_READERS;

  private volatile @Nullable Gate monitor;

  /** The gate of the object's monitor, which has nothing to do with its fields. */
  Gate monitor() {
    Gate known = monitor;
    return known != null ? known : newMonitor();
  }

  boolean hasReaders() {
    return readers.length > 0 && readers[0] != null;
  }

  boolean hasReader(Progress thread) {
    for (Progress reader : readers) {
      if (reader == thread) {
        return true;
      }
    }
    return false;
  }

  /** Returns false if there is no room. */
  boolean addReader(Progress thread) {
    for (int slot = 0; slot < MAX_READERS; slot++) {
      if (slot == readers.length) {
        readers = Arrays.copyOf(readers, Math.max(2, 2 * slot));
      }
      if (readers[slot] == null || readers[slot] == thread) {
        readers[slot] = thread;
        return true;
      }
    }
    return false;
  }

  void unlock() {
    isPassed = false;
    setRelease(FREE);
  }

  private synchronized Gate newMonitor() {
    Gate known = monitor;
    if (known == null) {
      known = new Gate();
      monitor = known;
    }
    return known;
  }
}
