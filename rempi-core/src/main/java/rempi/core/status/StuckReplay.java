package rempi.core.status;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;

/** Explains a replay in which no rank can go on, although some have recorded calls left. */
record StuckReplay(Recording recording, List<RankStatus> ranks) {
  private static final int MAX_LINES = 16;

  Verdict verdict() {
    boolean sameData = DataDifference.first(ranks).isEmpty();
    RankStatus gone = releaserOfFinalize();
    if (sameData && gone != null) {
      return new Verdict(
          gone.ending().how() == Ending.How.THREW ? ExitStatus.RANK_FAILED : ExitStatus.CUT_SHORT,
          "Replay reproduced the recorded run up to where rank "
              + gone.rank()
              + " "
              + gone.ending()
              + ". Only the end of its process let these go on:"
              + waitingThreads());
    }
    if (sameData && ranks.stream().anyMatch(this::mayHaveLostLastMoments)) {
      return new Verdict(
          ExitStatus.CUT_SHORT,
          "Replay reproduced the recording up to where it was cut short. These wait for a rank whose recording has ended:"
              + waitingThreads());
    }
    boolean threaded = recording.ranks().stream().anyMatch(rank -> rank.threads() > 1);
    return DataDifference.addedTo(
        new Verdict(
            ExitStatus.DIVERGED,
            "Replay diverged: no rank can go on, because what these wait for can never come:"
                + waitingThreads()
                + (threaded ? "\n  A rank has several threads. " + Verdict.RACE_HINT : "")),
        ranks);
  }

  /**
   * Open MPI's Finalize can return because another rank's process has ended without one. A replay
   * keeps that process until all are as far as they were. Returns that rank, if nothing else is
   * left.
   */
  private @Nullable RankStatus releaserOfFinalize() {
    return ranks.stream().allMatch(rank -> rank.replay().atEnd() || waitsOnlyInFinalize(rank))
        ? ranks.stream().filter(this::hasLeftAsRecorded).findFirst().orElse(null)
        : null;
  }

  private static boolean waitsOnlyInFinalize(RankStatus rank) {
    return rank.threads().stream().anyMatch(ThreadStatus::isInFinalize)
        && rank.threads().stream().allMatch(thread -> thread.atEnd() || thread.isInFinalize());
  }

  private boolean hasLeftAsRecorded(RankStatus rank) {
    Ending ending = rank.ending();
    return rank.replay().atEnd()
        && (ending.how() == Ending.How.THREW || ending.how() == Ending.How.EXITED)
        && ending.repeats(recording.ranks().get(rank.rank()).ending());
  }

  /** Only then can a faithful replay of the others wait for it in vain. */
  private boolean mayHaveLostLastMoments(RankStatus rank) {
    RankSummary recorded = recording.ranks().get(rank.rank());
    if (recorded.ending().how() == Ending.How.FINISHED || recording.hung()) {
      return false;
    }
    boolean allAtEnd = rank.threads().stream().allMatch(ThreadStatus::atEnd);
    // A signal starts shutdown hooks, and a replay gets no signal.
    boolean lacksThreads =
        allAtEnd && !rank.replay().atEnd() && recorded.ending().how() == Ending.How.CUT;
    return recorded.damage() != null
        || recorded.abandoned()
        || rank.replay().unanswered()
        || lacksThreads;
  }

  /** A line for each thread that has calls left. */
  private String waitingThreads() {
    StringBuilder lines = new StringBuilder();
    int count = 0;
    for (RankStatus rank : ranks) {
      int before = count;
      for (ThreadStatus thread : rank.threads()) {
        if (!thread.atEnd() && count++ < MAX_LINES) {
          lines.append("\n  rank ").append(rank.rank()).append(", ").append(thread.describe());
        }
      }
      if (count == before && !rank.replay().atEnd() && count++ < MAX_LINES) {
        lines.append("\n  rank ").append(rank.rank()).append(" has not started a recorded thread");
      }
    }
    return count <= MAX_LINES
        ? lines.toString()
        : lines + "\n  and " + (count - MAX_LINES) + " more";
  }
}
