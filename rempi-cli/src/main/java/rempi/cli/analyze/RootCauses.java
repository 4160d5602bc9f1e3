package rempi.cli.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import rempi.cli.graph.Difference;
import rempi.cli.graph.Moment;

/**
 * Ranks call sites by how many pairs of runs first differ there. How often a site is called does
 * not count, and one that only follows a race scores nothing.
 */
final class RootCauses {
  private record Path(String call, List<String> frames) {}

  private static final class Tally {
    int first;
    int differs;
    final Map<Path, Integer> paths = new HashMap<>();
  }

  private final Map<String, Tally> sites = new HashMap<>();
  private int pairs;

  /** Counts a pair, given its first differences and each run's outcomes by site. */
  void add(List<Difference> firstDifferences, Map<String, Long> one, Map<String, Long> other) {
    pairs++;
    Set<String> first = new HashSet<>();
    Set<Path> paths = new HashSet<>();
    for (Difference difference : firstDifferences) {
      Moment cause = difference.cause();
      first.add(cause.site());
      Path path = new Path(cause.call(), cause.stack());
      if (paths.add(path)) {
        tally(cause.site()).paths.merge(path, 1, Integer::sum);
      }
    }
    Set<String> all = new HashSet<>(first);
    all.addAll(one.keySet());
    all.addAll(other.keySet());
    for (String site : all) {
      if (first.contains(site) || !Objects.equals(one.get(site), other.get(site))) {
        tally(site).first += first.contains(site) ? 1 : 0;
        tally(site).differs++;
      }
    }
  }

  List<Report.RootCause> ranked() {
    List<Report.RootCause> ranked = new ArrayList<>();
    sites.forEach(
        (site, tally) ->
            ranked.add(
                new Report.RootCause(
                    site,
                    (double) tally.first / pairs,
                    (double) tally.differs / pairs,
                    stacks(tally))));
    ranked.sort(
        Comparator.comparingDouble(Report.RootCause::score)
            .thenComparingDouble(Report.RootCause::differs)
            .reversed()
            .thenComparing(Report.RootCause::site));
    return ranked;
  }

  private static List<Report.Stack> stacks(Tally tally) {
    return tally.paths.entrySet().stream()
        .map(path -> new Report.Stack(path.getKey().call, path.getKey().frames, path.getValue()))
        .sorted(
            Comparator.comparingInt(Report.Stack::pairs)
                .reversed()
                .thenComparing(stack -> stack.frames().toString()))
        .toList();
  }

  private Tally tally(String site) {
    return sites.computeIfAbsent(site, key -> new Tally());
  }
}
