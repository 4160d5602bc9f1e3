package rempi.core.status;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import rempi.core.trail.Call;

/** Ranks in few words. */
public final class RankList {
  private RankList() {}

  /** As in "rank 3", "ranks 0-2, 5" or, with {@link Call#ANY} among them, "any rank". */
  public static String of(SortedSet<Integer> ranks) {
    if (ranks.contains(Call.ANY)) {
      return "any rank";
    }
    List<String> ranges = new ArrayList<>();
    int first = 0;
    for (int rank : ranks) {
      first = ranks.contains(rank - 1) ? first : rank;
      if (!ranks.contains(rank + 1)) {
        ranges.add(first == rank ? "" + rank : first + "-" + rank);
      }
    }
    return (ranks.size() == 1 ? "rank " : "ranks ") + String.join(", ", ranges);
  }
}
