package rempi.core.rank;

import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.check.CallLog;
import rempi.core.status.ExitStatus;
import rempi.core.status.RankStatus;
import rempi.core.status.StatusFolder;
import rempi.core.status.ThreadStatus;
import rempi.core.status.Verdict;

/** What a rank tells the status folder: how it stands, and in a checked run each call. */
public final class RankReport {
  private final Rank rank;
  private final Stillness stillness;
  private final @Nullable CallLog log;

  /** Make it before the rank's first thread is followed. */
  public RankReport(Rank rank, StatusFolder folder) {
    this.rank = rank;
    stillness = new Stillness(rank);
    log = rank.settings().checks().inspects() ? new CallLog(folder.logOf(rank.number())) : null;
    if (log != null) {
      rank.observeBy(log::observerOf);
    }
  }

  /** For one thread at a time. */
  public RankStatus status(RankStatus.Jvm jvm) {
    // Some shutdown hooks are not followed, and could do anything.
    boolean mayStand = jvm.phase() == RankStatus.Phase.LIVE && rank.hasBegun();
    List<ThreadStatus> threads =
        stillness.look(rank.liveThreads(), mayStand, jvm.phase() == RankStatus.Phase.GONE);
    return new RankStatus(
        rank.number(),
        rank.size(),
        jvm,
        rank.ending(),
        rank.problem() == null ? logProblem() : rank.problem(),
        rank.progress(threads),
        threads,
        rank.hasFinished(),
        stillness.still());
  }

  void close() {
    if (log != null) {
      log.close();
    }
  }

  private @Nullable Verdict logProblem() {
    IOException failure = log == null ? null : log.failure();
    return failure == null
        ? null
        : new Verdict(
            ExitStatus.BAD_RECORDING, "The check cannot go on: " + failure.getMessage() + ".");
  }
}
