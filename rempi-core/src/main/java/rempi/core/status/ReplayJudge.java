package rempi.core.status;

import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import rempi.core.hang.HangWatch;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.settings.Settings;

/** Ends a replay in one of three ways: reproduced, diverged, or as far as a cut recording goes. */
public final class ReplayJudge extends Judge {
  private static final long PLAYED_OUT_MILLIS = 300;

  /** Time for the ranks of a recorded deadlock to tell what they wait for. */
  private static final long HUNG_MILLIS = 3_000;

  private final Recording recording;
  private final boolean hung;
  private final Standstill standstill = new Standstill();
  private long unfinishedAt;

  public ReplayJudge(Recording recording) {
    this.recording = recording;
    hung = recording.hung();
  }

  @Override
  Settings effective(Settings given) {
    for (RankSummary rank : recording.ranks()) {
      if (!rank.header().settings().isEmpty()) {
        return given.asRecordedIn(rank.header());
      }
    }
    return given;
  }

  @Override
  @Nullable Verdict judge(List<RankStatus> ranks, Settings settings, long now) {
    Verdict problem = worstProblem(ranks);
    if (problem != null) {
      return DataDifference.addedTo(problem, ranks);
    }
    boolean allHeard = ranks.size() == recording.ranks().size();
    boolean playedOut = allHeard;
    boolean endsByItself = true;
    for (RankStatus rank : ranks) {
      boolean killed = liveness.wasKilled(rank);
      if (killed && !rank.replay().atEnd()) {
        return killed(rank.rank());
      }
      allHeard &= killed || !(liveness.isSilent(rank) || rank.jvm().debugged());
      playedOut &= killed || rank.replay().playedOut();
      endsByItself &= killed || rank.jvm().phase() != RankStatus.Phase.LIVE || isCleanEnd(rank);
    }
    if (!playedOut) {
      unfinishedAt = now;
    } else if (hang.lacksFinalize()
        || (!endsByItself
            && now - unfinishedAt
                >= (hung && !hang.seemsStill() ? HUNG_MILLIS : PLAYED_OUT_MILLIS))) {
      return compare(ranks, 0);
    }
    boolean proven = !playedOut && hang.deadlock() != null;
    return standstill.isReached(ranks, allHeard && !playedOut, now) || proven
        ? new StuckReplay(recording, ranks).verdict()
        : null;
  }

  @Override
  public Verdict conclude(List<RankStatus> ranks, @Nullable Verdict stopped, int commandStatus) {
    if (stopped != null) {
      return stopped;
    }
    Verdict problem = worstProblem(ranks);
    if (problem != null) {
      return DataDifference.addedTo(problem, ranks);
    }
    if (ranks.size() != recording.ranks().size()) {
      return new Verdict(
          ExitStatus.BAD_RECORDING,
          "The recording has "
              + recording.ranks().size()
              + " ranks, but "
              + ranks.size()
              + " replayed it and reported. If ranks ran on other hosts, set REMPI_STATUS_DIR to a folder that all share.");
    }
    for (RankStatus rank : ranks) {
      if (!rank.replay().atEnd()) {
        return killed(rank.rank());
      }
    }
    return compare(ranks, commandStatus);
  }

  private boolean isCleanEnd(RankStatus rank) {
    return recording.ranks().get(rank.rank()).ending().how() == Ending.How.FINISHED;
  }

  /** Judges ranks that have all made their recorded calls. */
  private Verdict compare(List<RankStatus> ranks, int commandStatus) {
    long[] codes = new long[ranks.size()];
    boolean whole = recording.hasCode();
    for (RankStatus rank : ranks) {
      RankSummary recorded = recording.ranks().get(rank.rank());
      codes[rank.rank()] = rank.replay().code();
      whole &= recorded.damage() == null;
      // The library's own threads can keep a JVM alive after its rank.
      Ending actual =
          rank.hasFinished() && !rank.ending().isOwn() ? Ending.FINISHED : rank.ending();
      if (recorded.ending().isOwn() && !actual.repeats(recorded.ending())) {
        String report =
            "Replay diverged at the end of rank "
                + rank.rank()
                + "\n  expected: it "
                + recorded.ending()
                + "\n  actual:   it "
                + actual;
        return DataDifference.addedTo(new Verdict(ExitStatus.DIVERGED, report), ranks);
      }
    }
    OptionalLong code = OptionalLong.of(Recording.globalCode(codes));
    String difference = DataDifference.first(ranks);
    if (!difference.isEmpty()) {
      return new Verdict(
          ExitStatus.DIVERGED,
          "Replay diverged: the order of messages is as recorded, but their data is not. Has an input changed? "
              + difference,
          code);
    }
    if (whole && code.getAsLong() != recording.globalCode()) {
      return new Verdict(
          ExitStatus.DIVERGED,
          "Replay diverged: the recorded code is " + recording.globalCode() + ".",
          code);
    }
    return reproduced(ranks, commandStatus, code, whole);
  }

  private Verdict reproduced(
      List<RankStatus> ranks, int commandStatus, OptionalLong code, boolean whole) {
    if (hung) {
      return new Verdict(
          ExitStatus.DEADLOCK,
          "Replay reproduced the recorded run, which ended in a deadlock."
              + (hang.seemsStill() ? HangWatch.explain(ranks) : ""),
          code);
    }
    List<RankSummary> threw = recording.ended(Ending.How.THREW);
    if (!threw.isEmpty()) {
      RankSummary first = threw.get(0);
      return new Verdict(
          ExitStatus.RANK_FAILED,
          "Replay reproduced the recorded run, in which rank "
              + first.header().rank()
              + " "
              + first.ending()
              + ".",
          code);
    }
    if (recording.wasCutShort()) {
      return new Verdict(
          ExitStatus.CUT_SHORT,
          "Replay reproduced the recording up to where it was cut short: every rank reached its end.",
          whole ? code : OptionalLong.empty());
    }
    int status = recording.exitStatus() != 0 ? recording.exitStatus() : commandStatus;
    return new Verdict(status, "Replay reproduced the recorded run.", code);
  }

  private static Verdict killed(int rank) {
    return new Verdict(
        ExitStatus.RANK_FAILED, "Rank " + rank + " was killed before the end of its recording.");
  }
}
