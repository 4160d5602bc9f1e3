package rempi.core.status;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.settings.Settings;
import rempi.core.trail.Op;

/** A real job comes to these states only by chance. */
class ReplayJudgeTest {
  private static final Settings SETTINGS = Settings.parse(Map.of());

  /** In the recorded run, the end of rank 0's process let rank 1's call return. */
  @ParameterizedTest
  @CsvSource({
    "threw Bug at line 1, threw Bug at line 2, FINALIZE, '',    93, up to where rank 0 threw Bug",
    "exited 7,            exited 7,            FINALIZE, '',    95, rank 0 exited with status 7",
    "exited 7,            exited 8,            FINALIZE, '',    91, can never come",
    "finished,            finished,            FINALIZE, '',    91, can never come",
    "exited 7,            exited 7,            BARRIER,  '',    91, can never come",
    "exited 7,            exited 7,            FINALIZE, Bcast, 91, Data first differed at Bcast",
  })
  void onlyAFinalizeMayWaitForARankThatHasLeft(
      String recorded, String replayed, Op call, String otherData, int status, String words) {
    var judge =
        new ReplayJudge(
            new Recording(
                List.of(summary(0, Ending.parse(recorded)), summary(1, Ending.FINISHED)), true));

    Verdict verdict = null;
    for (long now = 0; now <= Standstill.MILLIS; now += 500) {
      assertThat(verdict).as("the verdict before %d ms", now).isNull();
      var atEnd = new ReplayProgress(true, true, 0, otherData, 0, false);
      List<RankStatus> ranks =
          List.of(
              status(0, now, Ending.parse(replayed), atEnd, List.of()),
              status(1, now, Ending.CUT, ReplayProgress.NONE, List.of(waitingIn(call))));
      verdict = judge.poll(ranks, SETTINGS, now);
    }

    assertThat(verdict.status()).isEqualTo(status);
    assertThat(verdict.message()).contains(words, "rank 1, thread 0");
  }

  @ParameterizedTest
  @CsvSource({"INIT, false", "RECV, true"})
  void aSlowInitIsNoStandstillOnceAllHaveComeToIt(Op otherCall, boolean stuck) {
    var judge =
        new ReplayJudge(
            new Recording(List.of(summary(0, Ending.FINISHED), summary(1, Ending.FINISHED)), true));

    Verdict verdict = null;
    for (long now = 0; now <= 10 * Standstill.MILLIS; now += 500) {
      List<RankStatus> ranks =
          List.of(
              status(0, now, Ending.CUT, ReplayProgress.NONE, List.of(waitingIn(Op.INIT))),
              status(1, now, Ending.CUT, ReplayProgress.NONE, List.of(waitingIn(otherCall))));
      verdict = judge.poll(ranks, SETTINGS, now);
    }

    assertThat(verdict != null).isEqualTo(stuck);
  }

  /** The clock's origin is arbitrary, so the first look must not count as long after it. */
  @Test
  void ranksWhoseMainThreadsHaveYetToStartAreNoStandstill() {
    var judge =
        new ReplayJudge(
            new Recording(List.of(summary(0, Ending.FINISHED), summary(1, Ending.FINISHED)), true));
    for (long now = 10 * Standstill.MILLIS; now <= 20 * Standstill.MILLIS; now += 500) {
      List<RankStatus> ranks =
          List.of(
              status(0, now, Ending.CUT, ReplayProgress.NONE, List.of()),
              status(1, now, Ending.CUT, ReplayProgress.NONE, List.of()));
      assertThat(judge.poll(ranks, SETTINGS, now)).isNull();
    }
  }

  private static ThreadStatus waitingIn(Op call) {
    return new ThreadStatus(
        0, "main", 1, ThreadStatus.Activity.IN_LIBRARY, false, call, "its call", List.of());
  }

  private static RankSummary summary(int rank, Ending ending) {
    return new RankSummary(
        Path.of("unread"), SETTINGS.header(1, rank, 2), ending, 1, 5, 0, "", null, false);
  }

  private static RankStatus status(
      int rank, long now, Ending ending, ReplayProgress progress, List<ThreadStatus> threads) {
    var jvm = new RankStatus.Jvm("a host", 1, now, RankStatus.Phase.LIVE, false);
    return new RankStatus(rank, 2, jvm, ending, null, progress, threads, false, null);
  }
}
