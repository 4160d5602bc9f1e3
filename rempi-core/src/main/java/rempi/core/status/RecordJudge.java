package rempi.core.status;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;

/** Ends a recorded job whose rank has failed, since the others would wait for it for ever. */
public final class RecordJudge extends Judge {
  private final Path dir;
  private long failedAt = -1;
  private boolean toldProblem;

  public RecordJudge(Path dir) {
    this.dir = dir;
  }

  @Override
  @Nullable Verdict judge(List<RankStatus> ranks, long now) {
    tellProblem(ranks);
    for (RankStatus rank : ranks) {
      if (rank.size() > 1 && (rank.ending().how() == Ending.How.THREW || wasKilled(rank, now))) {
        failedAt = failedAt < 0 ? now : failedAt;
        return now - failedAt < GRACE_MILLIS ? null : new Verdict(ExitStatus.RANK_FAILED, "");
      }
    }
    return null;
  }

  @Override
  public Verdict conclude(List<RankStatus> ranks, @Nullable Verdict stopped, int commandStatus) {
    if (tellProblem(ranks)) {
      return new Verdict(ExitStatus.BAD_RECORDING, "");
    }
    if (!Recording.isAnyIn(dir)) {
      return new Verdict(
          commandStatus == 0 ? ExitStatus.BAD_RECORDING : commandStatus,
          "Nothing was recorded in "
              + dir
              + ": the command started no Java program that could write there.");
    }
    try {
      return conclude(Recording.acrossHosts(dir), commandStatus);
    } catch (RecordingException e) {
      return new Verdict(
          ExitStatus.BAD_RECORDING, "The recording is incomplete: " + e.getMessage());
    }
  }

  private Verdict conclude(Recording recording, int commandStatus) {
    for (RankSummary rank : recording.ranks()) {
      if (rank.abandoned() || rank.damage() != null) {
        return new Verdict(
            ExitStatus.BAD_RECORDING, rank.path() + " could not be written to the end.");
      }
    }
    OptionalLong code =
        recording.hasCode() ? OptionalLong.of(recording.globalCode()) : OptionalLong.empty();
    List<RankSummary> threw = recording.ended(Ending.How.THREW);
    List<RankSummary> failed = threw.isEmpty() ? recording.ended(Ending.How.CUT) : threw;
    if (threw.isEmpty() && !recording.wasCutShort()) {
      return new Verdict(
          recording.exitStatus() != 0 ? recording.exitStatus() : commandStatus, "", code);
    }
    RankSummary first = failed.get(0);
    return new Verdict(
        ExitStatus.RANK_FAILED,
        "Rank "
            + first.header().rank()
            + " "
            + (threw.isEmpty() ? "was killed" : first.ending())
            + ". The run is recorded in "
            + dir
            + ".",
        code);
  }

  /** Tells at once, since the program goes on. Returns whether there is a problem. */
  private boolean tellProblem(List<RankStatus> ranks) {
    Verdict problem = worstProblem(ranks);
    if (problem != null && !toldProblem) {
      toldProblem = true;
      problem.print();
    }
    return toldProblem;
  }
}
