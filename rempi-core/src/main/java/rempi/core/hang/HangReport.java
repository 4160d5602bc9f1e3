package rempi.core.hang;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import rempi.core.status.RankList;
import rempi.core.status.RankStatus;
import rempi.core.status.ThreadStatus;

/** The lines that explain a job which stands still. */
final class HangReport {
  private static final int MAX_THREADS = 64;
  private static final int MAX_MESSAGES = 16;

  private HangReport() {}

  static String of(WaitGraph graph) {
    List<Integer> cycle = graph.cycle();
    // In a large job, the cycle must not be among what is left out.
    Set<Integer> order = new LinkedHashSet<>(graph.ranks.size() > MAX_THREADS ? cycle : List.of());
    graph.ranks.forEach(rank -> order.add(rank.rank()));
    List<String> lines = new ArrayList<>();
    for (int number : order) {
      RankStatus rank = graph.ranks.get(number);
      if (rank.liveThreads().isEmpty()) {
        lines.add(
            "rank " + number + " " + (rank.ending().isOwn() ? rank.ending() : "has finished"));
      }
      for (ThreadStatus thread : rank.liveThreads()) {
        SortedSet<Integer> blockers = graph.blockers(number, thread);
        lines.add(
            "rank "
                + number
                + ", "
                + thread.describe()
                + (blockers.isEmpty() ? "" : "\n    waits for " + RankList.of(blockers)));
      }
    }
    StringBuilder report = new StringBuilder(indented(lines, MAX_THREADS, "\n  "));
    if (!cycle.isEmpty()) {
      report
          .append("\n  Cycle: ")
          .append(cycle.stream().map(rank -> "rank " + rank + " -> ").collect(joining()));
      report.append("rank ").append(cycle.get(0));
    }
    List<String> unreceived = graph.unreceived();
    if (!unreceived.isEmpty()) {
      report
          .append("\n  Sent but never received:")
          .append(indented(unreceived, MAX_MESSAGES, "\n    "));
    }
    return report.toString();
  }

  private static String indented(List<String> lines, int most, String indent) {
    return lines.stream().limit(most).map(line -> indent + line).collect(joining())
        + (lines.size() > most ? indent + "and " + (lines.size() - most) + " more" : "");
  }
}
