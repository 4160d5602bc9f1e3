package rempi.core.status;

import java.util.List;
import rempi.core.hang.HangWatch;
import rempi.core.status.ThreadStatus.Activity;
import rempi.core.trail.RollingHash;

/**
 * Notices that a replay cannot go on: no thread can act, and none has moved for so long that any
 * message under way would have arrived.
 */
final class Standstill {
  static final long MILLIS = 5_000;

  /** At first unlike any that is seen, so that the time counts from the first look. */
  private long positions = -1;

  private long since;

  /** {@code allHeard} says that every rank's status is at hand and fresh. */
  boolean isReached(List<RankStatus> ranks, boolean allHeard, long now) {
    boolean anyRunning = false;
    boolean allInLibrary = true;
    boolean allInInit = true;
    boolean anyUnfinished = false;
    boolean anyStarting = false;
    long seen = 0;
    for (RankStatus rank : ranks) {
      anyStarting |= rank.threads().isEmpty() && !rank.hasFinished() && !rank.replay().atEnd();
      for (ThreadStatus thread : rank.threads()) {
        anyRunning |= thread.activity() == Activity.RUNNING;
        // A thread that has made all its recorded calls sends nothing more, whatever it does.
        if (!thread.atEnd()) {
          anyUnfinished = true;
          allInInit &= thread.isInInit();
          allInLibrary &= thread.activity() == Activity.IN_LIBRARY;
          seen = RollingHash.fold(seen, thread.position());
        }
      }
    }
    // An Init that all have come to ends by itself, however long a large or busy machine takes.
    boolean canAct = anyUnfinished ? allInInit || (anyRunning && !allInLibrary) : anyRunning;
    if (!allHeard || seen != positions || anyStarting || canAct) {
      positions = seen;
      since = now;
    }
    return now - since >= MILLIS + HangWatch.transferMillis(ranks);
  }
}
