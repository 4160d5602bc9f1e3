package rempi.core.status;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.settings.Settings;
import rempi.core.status.RankStatus.Phase;

/**
 * Tells of a recorded job that would wait for ever: for a rank that has failed, or in a deadlock.
 */
public final class RecordJudge extends Judge {
  /** Time for a failing job to print its last words and to end by itself. */
  private static final long GRACE_MILLIS = 1_000;

  private final Path dir;
  private long soundAt = -1;
  private boolean toldProblem;

  public RecordJudge(Path dir) {
    this.dir = dir;
  }

  @Override
  Settings effective(Settings given) {
    return given;
  }

  @Override
  @Nullable Verdict judge(List<RankStatus> ranks, Settings settings, long now) {
    tellProblem(ranks);
    boolean failed = false;
    boolean allOver = true;
    boolean exitedBadly = false;
    for (RankStatus rank : ranks) {
      failed |= rank.size() > 1 && (rank.ending().how() == Ending.How.THREW || wasKilled(rank));
      exitedBadly |= rank.ending().exitStatus() != 0;
      allOver &= liveness.stateOf(rank).isOver();
    }
    if (failed && (allOver || !settings.checks().survivesFailure())) {
      return now - soundAt < GRACE_MILLIS ? null : new Verdict(ExitStatus.RANK_FAILED, "");
    }
    soundAt = now;
    if (hang.lacksFinalize()) {
      return new Verdict(
          settings.checks().inspects() ? ExitStatus.FINDINGS : ExitStatus.DEADLOCK,
          "Every rank has finished, but the job does not end without MPI.Finalize.");
    }
    String deadlock = hang.deadlock();
    if (deadlock != null && exitedBadly) {
      // That is how programs abort. The job's status is the rank's own.
      return new Verdict(ExitStatus.RANK_FAILED, "");
    }
    return deadlock == null
        ? null
        : new Verdict(
            ExitStatus.DEADLOCK,
            "Deadlock: no thread can go on, and no message under way can match." + deadlock);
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
    Recording recording;
    try {
      recording = Recording.acrossHosts(dir);
    } catch (RecordingException e) {
      return new Verdict(
          ExitStatus.BAD_RECORDING, "The recording is incomplete: " + e.getMessage());
    }
    for (RankSummary rank : recording.ranks()) {
      if (rank.abandoned() || rank.damage() != null) {
        return new Verdict(
            ExitStatus.BAD_RECORDING, rank.path() + " could not be written to the end.");
      }
    }
    OptionalLong code =
        recording.hasCode() ? OptionalLong.of(recording.globalCode()) : OptionalLong.empty();
    List<RankSummary> threw = recording.ended(Ending.How.THREW);
    if (stopped != null
        && (stopped.status() == ExitStatus.DEADLOCK
            || (stopped.status() == ExitStatus.FINDINGS && threw.isEmpty()))) {
      return new Verdict(stopped.status(), stopped.message(), code);
    }
    if (threw.isEmpty() && !recording.wasCutShort()) {
      return new Verdict(
          recording.exitStatus() != 0 ? recording.exitStatus() : commandStatus, "", code);
    }
    String cause =
        threw.isEmpty()
            ? firstKilled(recording, ranks)
            : threw.get(0).header().rank() + " " + threw.get(0).ending();
    return new Verdict(
        ExitStatus.RANK_FAILED, "Rank " + cause + ". The run is recorded in " + dir + ".", code);
  }

  private boolean wasKilled(RankStatus rank) {
    return liveness.wasKilled(rank)
        || (rank.jvm().phase() == Phase.GONE && rank.ending().how() == Ending.How.CUT);
  }

  /** A launcher ends the others after it, with a signal that leaves them time for a last word. */
  private static String firstKilled(Recording recording, List<RankStatus> ranks) {
    RankStatus first = null;
    for (RankStatus rank : ranks) {
      if (rank.ending().how() == Ending.How.CUT && (first == null || diedBefore(rank, first))) {
        first = rank;
      }
    }
    if (first == null) {
      return recording.ended(Ending.How.CUT).get(0).header().rank() + " was killed";
    }
    String signal = first.ending().detail();
    String call = recording.ranks().get(first.rank()).interruptedCall();
    StringBuilder cause = new StringBuilder().append(first.rank());
    cause.append(signal.isEmpty() ? " was killed, aborted or crashed" : " was killed by " + signal);
    cause
        .append(" (process ")
        .append(first.jvm().pid())
        .append(" on ")
        .append(first.jvm().host())
        .append(')');
    return cause + (call.isEmpty() ? "" : " in " + call);
  }

  private static boolean diedBefore(RankStatus one, RankStatus other) {
    boolean abrupt = one.jvm().phase() == Phase.LIVE;
    return abrupt == (other.jvm().phase() == Phase.LIVE)
        ? one.jvm().heartbeat() < other.jvm().heartbeat()
        : abrupt;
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
