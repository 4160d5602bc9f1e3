package rempi.core.hang;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.status.RankStatus;
import rempi.core.trail.RollingHash;

/**
 * Looks for a deadlock once a whole job stands still. Statuses are written at different moments,
 * and a stale one beside a fresh one could form a cycle that never was. So every rank must have
 * reported the same state again after all had reported it once.
 */
public final class HangWatch {
  private static final long QUIET_MILLIS = 700;

  /** A message that is under way moves at least this fast, on however loaded a machine. */
  private static final long BYTES_PER_MILLI = 20_000;

  private long state;
  private long since;
  private long[] firstHeartbeats = {};
  private boolean isStill;
  private boolean lacksFinalize;
  private @Nullable String deadlock;

  /** {@code ranks} are those that have reported, and {@code now} is in milliseconds. */
  public void listen(List<RankStatus> ranks, long now) {
    long seen = stateOf(ranks);
    if (seen == 0 || seen != state) {
      state = seen;
      since = now;
      isStill = false;
      lacksFinalize = false;
      deadlock = null;
      firstHeartbeats = new long[ranks.size()];
      for (int i = 0; i < ranks.size(); i++) {
        firstHeartbeats[i] = ranks.get(i).jvm().heartbeat();
      }
    } else if (!isStill && now - since >= QUIET_MILLIS + transferMillis(ranks) && areFresh(ranks)) {
      isStill = true;
      WaitGraph graph = new WaitGraph(ranks);
      boolean finished = ranks.stream().allMatch(RankStatus::hasFinished);
      lacksFinalize = finished && ranks.stream().anyMatch(HangWatch::isKeptByMpi);
      deadlock = !finished && graph.isDeadlocked() ? HangReport.of(graph) : null;
    }
  }

  /** Whether every rank says that none of its threads can act by itself. */
  public boolean seemsStill() {
    return state != 0;
  }

  /** Whether that has been so for a while. It need not be a deadlock. */
  public boolean isStill() {
    return isStill;
  }

  /** Whether all that keeps the job alive is the library's own threads. */
  public boolean lacksFinalize() {
    return lacksFinalize;
  }

  /** The lines that explain a proven deadlock, or null. */
  public @Nullable String deadlock() {
    return deadlock;
  }

  /** The same lines without the proof, for a job that {@link #seemsStill}. */
  public static String explain(List<RankStatus> ranks) {
    return HangReport.of(new WaitGraph(ranks));
  }

  /** How long the largest of the transfers that threads wait for may take. */
  public static long transferMillis(List<RankStatus> ranks) {
    long bytes = 0;
    for (RankStatus rank : ranks) {
      bytes = Math.max(bytes, rank.still() == null ? 0 : rank.still().accounts().largestSend());
    }
    return bytes / BYTES_PER_MILLI;
  }

  private static boolean isKeptByMpi(RankStatus rank) {
    return rank.jvm().phase() == RankStatus.Phase.LIVE
        && rank.still() != null
        && rank.still().holdsMpi();
  }

  private static long stateOf(List<RankStatus> ranks) {
    long hash = 0;
    for (RankStatus rank : ranks) {
      if (rank.still() == null || rank.size() != ranks.size()) {
        return 0;
      }
      hash = RollingHash.fold(hash, rank.still().state()) | 1;
    }
    return hash;
  }

  private boolean areFresh(List<RankStatus> ranks) {
    for (int i = 0; i < ranks.size(); i++) {
      RankStatus.Jvm jvm = ranks.get(i).jvm();
      if (jvm.phase() != RankStatus.Phase.GONE && jvm.heartbeat() == firstHeartbeats[i]) {
        return false;
      }
    }
    return true;
  }
}
