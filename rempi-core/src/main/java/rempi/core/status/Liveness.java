package rempi.core.status;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rempi.core.recording.Ending;

/** Tells from heartbeats who is alive. Times are the listener's, since hosts' clocks may differ. */
public final class Liveness {
  public static final long SILENCE_MILLIS = 1_000;

  private final Map<Integer, Long> heartbeats = new HashMap<>();
  private final Map<Integer, Long> heardAt = new HashMap<>();
  private long now;

  public void listen(List<RankStatus> ranks, long millis) {
    now = millis;
    for (RankStatus rank : ranks) {
      Long before = heartbeats.put(rank.rank(), rank.jvm().heartbeat());
      if (before == null || before != rank.jvm().heartbeat()) {
        heardAt.put(rank.rank(), now);
      }
    }
  }

  public RankState stateOf(RankStatus rank) {
    Ending ending = rank.ending();
    if (ending.isOwn()) {
      return ending.isFailure() ? RankState.FAILED : RankState.FINISHED;
    }
    if (rank.hasFinished()) {
      return RankState.FINISHED;
    }
    if (isGone(rank)) {
      return ending.how() == Ending.How.HUNG ? RankState.BLOCKED : RankState.FAILED;
    }
    if (isSilent(rank)) {
      return RankState.UNREACHABLE;
    }
    boolean blocked = !rank.threads().isEmpty();
    for (ThreadStatus thread : rank.threads()) {
      blocked &= thread.activity() != ThreadStatus.Activity.RUNNING;
    }
    return blocked ? RankState.BLOCKED : RankState.RUNNING;
  }

  public boolean isGone(RankStatus rank) {
    return rank.jvm().phase() == RankStatus.Phase.GONE || wasKilled(rank);
  }

  boolean isAlive(RankStatus rank) {
    return rank.jvm().phase() != RankStatus.Phase.GONE && !isSilent(rank) && !hasNoProcess(rank);
  }

  boolean isSilent(RankStatus rank) {
    return rank.jvm().phase() != RankStatus.Phase.GONE
        && now - heardAt.getOrDefault(rank.rank(), now) > SILENCE_MILLIS;
  }

  /** Silence alone proves nothing: a debugger causes it too. */
  boolean wasKilled(RankStatus rank) {
    return isSilent(rank) && hasNoProcess(rank);
  }

  private boolean hasNoProcess(RankStatus rank) {
    return rank.jvm().host().equals(Host.NAME) && ProcessHandle.of(rank.jvm().pid()).isEmpty();
  }
}
