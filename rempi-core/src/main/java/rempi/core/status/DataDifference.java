package rempi.core.status;

import java.util.List;

/** Where a replay's messages first held other data, which often explains a later divergence. */
final class DataDifference {
  private DataDifference() {}

  /** A sentence on the causally earliest difference, or empty. */
  static String first(List<RankStatus> ranks) {
    ReplayProgress first = null;
    for (RankStatus rank : ranks) {
      ReplayProgress progress = rank.replay();
      if (!progress.dataDifference().isEmpty()
          && (first == null || progress.dataClock() < first.dataClock())) {
        first = progress;
      }
    }
    return first == null ? "" : "Data first differed at " + first.dataDifference();
  }

  static Verdict addedTo(Verdict verdict, List<RankStatus> ranks) {
    String difference = first(ranks);
    return difference.isEmpty()
        ? verdict
        : new Verdict(verdict.status(), verdict.message() + "\n" + difference);
  }
}
