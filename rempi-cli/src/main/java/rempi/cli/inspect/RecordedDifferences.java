package rempi.cli.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;
import rempi.codec.file.RankFile;
import rempi.core.recording.RankSummary;

/**
 * Compares two recordings as {@code rempi dump} shows them. They hold no sends, so this cannot tell
 * a cause from its consequences.
 */
public final class RecordedDifferences {
  /** Two lines of a dump. */
  public record Pair(String first, String second) {}

  /** Events that are numbered together: a thread's outcomes, its values, or the rank's posts. */
  private record Sequence(@Nullable Integer thread, boolean values) {
    static Sequence of(Event event) {
      return new Sequence(event.thread(), event.value() != null);
    }
  }

  private interface Visitor {
    void accept(Sequence sequence, int index, Event event);
  }

  private final RankSummary first;

  /** The index and the second run's event at which each sequence first differs. */
  private final Map<Sequence, Map.Entry<Integer, Event>> differing = new LinkedHashMap<>();

  private long agreed;

  /** Of one rank. */
  public RecordedDifferences(RankSummary first, RankSummary second) throws IOException {
    this.first = first;
    Map<Sequence, IntArrayList> hashes = new HashMap<>();
    visit(
        first,
        (sequence, index, event) ->
            hashes.computeIfAbsent(sequence, key -> new IntArrayList()).addInt(outcome(event)));
    visit(
        second,
        (sequence, index, event) -> {
          IntArrayList known = hashes.get(sequence);
          if (known == null || index >= known.size() || differing.containsKey(sequence)) {
            return;
          }
          if (known.getInt(index) == outcome(event)) {
            agreed += event.size();
          } else {
            differing.put(sequence, Map.entry(index, event));
          }
        });
  }

  /** How many events come before their sequence's first difference. */
  public long agreed() {
    return agreed;
  }

  /** The first pair that differs in each sequence. */
  public List<Pair> pairs() throws IOException {
    List<Pair> pairs = new ArrayList<>();
    visit(
        first,
        (sequence, index, event) -> {
          Map.Entry<Integer, Event> other = differing.get(sequence);
          if (other != null && other.getKey() == index) {
            pairs.add(new Pair(event.text(), other.getValue().text()));
          }
        });
    return pairs;
  }

  /** Without the site, which an edit moves, and the misses, which differ all the time. */
  private static int outcome(Event event) {
    return Arrays.asList(
            event.call(), event.source(), event.tag(), event.indices(), event.run(), event.value())
        .toString()
        .hashCode();
  }

  private static void visit(RankSummary rank, Visitor visitor) throws IOException {
    Map<Sequence, Integer> counts = new HashMap<>();
    try (RankFile file = RankSummary.open(rank.path())) {
      Events.forEach(
          file,
          event -> {
            Sequence sequence = Sequence.of(event);
            visitor.accept(sequence, counts.merge(sequence, 1, Integer::sum) - 1, event);
          });
    }
  }
}
