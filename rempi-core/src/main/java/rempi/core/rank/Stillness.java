package rempi.core.rank;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.status.RankStatus;
import rempi.core.status.ThreadStatus;
import rempi.core.status.ThreadStatus.Activity;
import rempi.core.traffic.Accounts;
import rempi.core.trail.CallSites;
import rempi.core.trail.RollingHash;

/**
 * Notices that none of a rank's threads can act by itself. Only then is it worth the time to read
 * their stacks and the ledger, and only then do those hold still.
 */
final class Stillness {
  private static final long MILLIS = 400;

  private final Rank rank;
  private long positions;
  private long since;
  private RankStatus.@Nullable Still still;
  private List<ThreadStatus> explained = List.of();

  Stillness(Rank rank) {
    this.rank = rank;
  }

  /** Returns the threads' statuses, with their stacks' source lines if they stand still. */
  List<ThreadStatus> look(List<RankThread> threads, boolean mayStand, boolean isLastWord) {
    List<ThreadStatus> statuses = statuses(threads);
    long now = System.currentTimeMillis();
    long seen = mayStand ? positions(statuses) : 0;
    if (seen == 0 || seen != positions) {
      positions = seen;
      since = now;
      still = null;
    }
    if (isLastWord) {
      stand(seen);
    } else if (seen != 0 && now - since >= MILLIS) {
      List<@Nullable ThreadInfo> waits = waits(threads, statuses);
      long state = withWakings(seen, waits);
      if (still == null || still.state() != state) {
        stand(state);
        explained = explain(threads, statuses, waits);
        still = state != 0 && positions(statuses(threads)) == seen ? still : null;
      }
      return still == null ? statuses : explained;
    }
    return statuses;
  }

  /** What the last {@link #look} found, or null if a thread could act. */
  RankStatus.@Nullable Still still() {
    return still;
  }

  private void stand(long state) {
    Accounts accounts = rank.ledger().accounts();
    still =
        accounts == null
            ? null
            : new RankStatus.Still(state, rank.transportIfAttached() != null, accounts);
  }

  private static List<ThreadStatus> statuses(List<RankThread> threads) {
    List<ThreadStatus> statuses = new ArrayList<>();
    for (RankThread thread : threads) {
      statuses.add(thread.status());
    }
    return statuses;
  }

  private static long positions(List<ThreadStatus> statuses) {
    long hash = 1;
    for (ThreadStatus status : statuses) {
      if (status.activity() == Activity.RUNNING) {
        return 0;
      }
      long how = RollingHash.pair(status.activity().ordinal(), status.awaited().size());
      hash =
          RollingHash.fold(
                  RollingHash.fold(RollingHash.fold(hash, status.id()), status.position()), how)
              | 1;
    }
    return hash;
  }

  private static List<@Nullable ThreadInfo> waits(
      List<RankThread> threads, List<ThreadStatus> statuses) {
    List<@Nullable ThreadInfo> waits = new ArrayList<>();
    for (int i = 0; i < threads.size(); i++) {
      boolean waiting = statuses.get(i).activity() == Activity.WAITING;
      waits.add(
          waiting
              ? ManagementFactory.getThreadMXBean().getThreadInfo(threads.get(i).thread.getId())
              : null);
    }
    return waits;
  }

  /** Threads that keep waking each other can all be found waiting, time after time. */
  private static long withWakings(long positions, List<@Nullable ThreadInfo> waits) {
    long hash = positions;
    for (ThreadInfo wait : waits) {
      if (wait != null && wait.isSuspended()) {
        return 0;
      }
      hash =
          wait == null
              ? hash
              : RollingHash.fold(hash, wait.getWaitedCount() + wait.getBlockedCount()) | 1;
    }
    return hash;
  }

  private static List<ThreadStatus> explain(
      List<RankThread> threads, List<ThreadStatus> statuses, List<@Nullable ThreadInfo> waits) {
    List<ThreadStatus> explained = new ArrayList<>();
    for (int i = 0; i < threads.size(); i++) {
      RankThread thread = threads.get(i);
      ThreadInfo wait = waits.get(i);
      String site = CallSites.at(CallSites.innermost(thread.thread.getStackTrace()));
      String call = statuses.get(i).call();
      if (wait != null) {
        String owner = wait.getLockOwnerName();
        call =
            (owner == null
                    ? "a wait for another thread"
                    : "a wait for a lock that \"" + owner + "\" holds")
                + site;
      } else if (thread.isInCall() && thread.trail().site().isEmpty()) {
        call += site;
      }
      explained.add(statuses.get(i).withCall(call));
    }
    return explained;
  }
}
