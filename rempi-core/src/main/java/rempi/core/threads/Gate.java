package rempi.core.threads;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Who used one shared object last. As a reference, it is the thread that has locked it, if any. */
final class Gate extends AtomicReference<@Nullable Progress> {
  /** With more, the search for oneself would cost more than sharing saves. */
  private static final int MAX_READERS = 32;

  private static final @Nullable Progress[] NO_READERS = new Progress[0];

  /** How many writes have passed. Each passage folds it into the hash, in a replay too. */
  long version;

  @Nullable Progress writer;
  long writerTick;

  /** Whether the thread that has locked the gate has passed it, and runs the program's access. */
  boolean isPassed;

  /** Those that have read since the last write, and then nulls. */
  @Nullable Progress[] readers = NO_READERS;

  /** In a thread's gate: the program has unparked it since it last parked. */
  volatile boolean unparked;

  private volatile @Nullable Gate monitor;

  /** The gate of the object's monitor, which has nothing to do with its fields. */
  Gate monitor() {
    Gate known = monitor;
    return known != null ? known : newMonitor();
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

  private synchronized Gate newMonitor() {
    Gate known = monitor;
    if (known == null) {
      known = new Gate();
      monitor = known;
    }
    return known;
  }
}
