package rempi.core.status;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.hang.HangWatch;
import rempi.core.settings.Settings;

/** Follows a job through its ranks' statuses. The launcher has one; without it, rank 0 has. */
public abstract sealed class Judge permits RecordJudge, ReplayJudge {
  final Liveness liveness = new Liveness();
  final HangWatch hang = new HangWatch();

  /** Returns a verdict once the job must not go on. {@code now} is in milliseconds. */
  public final @Nullable Verdict poll(List<RankStatus> ranks, Settings settings, long now) {
    liveness.listen(ranks, now);
    hang.listen(ranks, now);
    return judge(ranks, settings, now);
  }

  final boolean isAnyAlive(List<RankStatus> ranks, long now) {
    liveness.listen(ranks, now);
    for (RankStatus rank : ranks) {
      if (liveness.isAlive(rank)) {
        return true;
      }
    }
    return false;
  }

  /**
   * The verdict on a job that is over.
   *
   * @param stopped what {@link #poll} returned, if the job was stopped for it
   * @param commandStatus the exit status of the user's command, or 0
   */
  public abstract Verdict conclude(
      List<RankStatus> ranks, @Nullable Verdict stopped, int commandStatus);

  /** The settings that the ranks go by, of which some may be their recording's. */
  abstract Settings effective(Settings given);

  abstract @Nullable Verdict judge(List<RankStatus> ranks, Settings settings, long now);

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
