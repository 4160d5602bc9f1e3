package rempi.bench.baseline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The size of ReMPI's clock-delta format: tables per call site and chunk, through zlib. */
public final class RempiClockDelta {
  /** The fixed part of a chunk is nine 64-bit numbers. They are taken to be the tables' lengths. */
  private static final int FIXED_NUMBERS = 9;

  private final List<Event> matches = new ArrayList<>();
  private final List<Integer> withNext = new ArrayList<>();
  private final Map<Integer, Long> missesBefore = new TreeMap<>();

  private RempiClockDelta(List<Event> chunk) {
    for (Event event : chunk) {
      if (event.type() == Event.Type.MISS) {
        missesBefore.merge(matches.size(), (long) event.count(), Long::sum);
        continue;
      }
      if (event.withNext()) {
        withNext.add(matches.size());
      }
      matches.add(event);
    }
  }

  public static long deflatedSize(List<Event> events) {
    Map<Integer, List<Event>> bySite =
        events.stream()
            .filter(event -> event.isMatch() || event.type() == Event.Type.MISS)
            .collect(Collectors.groupingBy(Event::site));
    long size = 0;
    for (List<Event> site : bySite.values()) {
      for (int from = 0; from < site.size(); from += RempiRows.CHUNK) {
        List<Event> chunk = site.subList(from, Math.min(site.size(), from + RempiRows.CHUNK));
        size += new RempiClockDelta(chunk).tables().deflatedSize();
      }
    }
    return size;
  }

  private Table tables() {
    Map<Integer, Long> epochLine = new TreeMap<>();
    matches.forEach(match -> epochLine.merge(match.sender(), match.clock(), Math::max));
    Edit edit =
        Edit.shortest(
            matches, Comparator.comparingLong(Event::clock).thenComparingInt(Event::sender));
    Table table = new Table();
    int[] lengths = {
      epochLine.size(), withNext.size(), matches.size(), missesBefore.size(), edit.ids().size()
    };
    for (int i = 0; i < FIXED_NUMBERS; i++) {
      table.add(i < lengths.length ? lengths[i] : 0, Long.BYTES);
    }
    epochLine.keySet().forEach(sender -> table.add(sender, Long.BYTES));
    epochLine.values().forEach(clock -> table.add(clock, Long.BYTES));
    table.addPredicted(withNext, Long.BYTES);
    matches.forEach(match -> table.add(match.index(), Long.BYTES));
    table.addPredicted(List.copyOf(missesBefore.keySet()), Long.BYTES);
    missesBefore.values().forEach(misses -> table.add(misses, Long.BYTES));
    table.addPredicted(edit.ids(), Integer.BYTES);
    table.addPredicted(edit.displacements(), Integer.BYTES);
    return table;
  }
}
