package rempi.core.check;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Gathers findings, so that a fault in a loop or on every rank is told once. */
final class Findings {
  private record Place(Finding.Kind kind, String site) {}

  private final Map<Place, Finding> byPlace = new LinkedHashMap<>();

  void add(Finding.Kind kind, Entry culprit, Supplier<String> message) {
    Place place = new Place(kind, culprit.site());
    Finding known = byPlace.get(place);
    SortedSet<Integer> ranks = known == null ? new TreeSet<>() : known.ranks();
    ranks.add(culprit.rank());
    byPlace.put(
        place,
        known == null
            ? new Finding(kind, ranks, culprit.site(), message.get(), 1)
            : new Finding(kind, ranks, culprit.site(), known.message(), known.count() + 1));
  }

  /** The gravest first. */
  List<Finding> all() {
    return byPlace.values().stream()
        .sorted(Comparator.comparing(Finding::kind).thenComparing(Finding::site))
        .toList();
  }
}
