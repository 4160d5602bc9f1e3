package rempi.core.status;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows a job through its ranks' statuses. The launcher has one; without it, rank 0 has. */
public abstract sealed class Judge permits RecordJudge, ReplayJudge {
  /** Time for a failing job to print its last words and to end by itself. */
  static final long GRACE_MILLIS = 1_000;

  private final String host = Verdict.host();
  private final Map<Integer, Long> heartbeats = new HashMap<>();
  private final Map<Integer, Long> heardAt = new HashMap<>();

  /** Returns a verdict once the job must not go on. {@code now} is in milliseconds. */
  public final @Nullable Verdict poll(List<RankStatus> ranks, long now) {
    listen(ranks, now);
    return judge(ranks, now);
  }

  final boolean isAnyAlive(List<RankStatus> ranks, long now) {
    listen(ranks, now);
    for (RankStatus rank : ranks) {
      if (rank.jvm().phase() != RankStatus.Phase.GONE
          && !isSilent(rank, now)
          && !hasNoProcess(rank)) {
        return true;
      }
    }
    return false;
  }

  private void listen(List<RankStatus> ranks, long now) {
    for (RankStatus rank : ranks) {
      Long before = heartbeats.put(rank.rank(), rank.jvm().heartbeat());
      if (before == null || before != rank.jvm().heartbeat()) {
        heardAt.put(rank.rank(), now);
      }
    }
  }

  /**
   * The verdict on a job that is over.
   *
   * @param stopped what {@link #poll} returned, if the job was stopped for it
   * @param commandStatus the exit status of the user's command, or 0
   */
  public abstract Verdict conclude(
      List<RankStatus> ranks, @Nullable Verdict stopped, int commandStatus);

  abstract @Nullable Verdict judge(List<RankStatus> ranks, long now);

  /** Measured on the judge's clock, because the hosts' clocks may differ. */
  final boolean isSilent(RankStatus rank, long now) {
    return rank.jvm().phase() != RankStatus.Phase.GONE
        && now - heardAt.getOrDefault(rank.rank(), now) > GRACE_MILLIS;
  }

  /** Silence alone proves nothing: a debugger causes it too. */
  final boolean wasKilled(RankStatus rank, long now) {
    return isSilent(rank, now) && hasNoProcess(rank);
  }

  private boolean hasNoProcess(RankStatus rank) {
    return rank.jvm().host().equals(host) && ProcessHandle.of(rank.jvm().pid()).isEmpty();
  }

  /** The problem with the lowest status, from the lowest rank that has it. */
  static @Nullable Verdict worstProblem(List<RankStatus> ranks) {
    Verdict worst = null;
    for (RankStatus rank : ranks) {
      Verdict problem = rank.problem();
      if (problem != null && (worst == null || problem.status() < worst.status())) {
        worst = problem;
      }
    }
    return worst;
  }
}
