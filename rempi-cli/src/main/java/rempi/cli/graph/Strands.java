package rempi.cli.graph;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import rempi.core.tools.Step;

/**
 * A run's rows, sorted into the sequences that are compared with another run's: per thread its
 * communication, and apart from that each kind of its inputs.
 */
final class Strands {
  /**
   * The name of a strand, which is the same in every run.
   *
   * @param input null for the communication
   */
  record Name(int rank, long thread, Step.@Nullable Kind input) {}

  private static final class Range {
    int first;
    int length;
  }

  private final Steps steps;
  private final LongBinaryOperator threadNames;
  private final Map<Name, Range> ranges = new LinkedHashMap<>();
  private final Store.Ints rows;
  private final Store.Ints previous;

  /** {@code threadNames} takes a rank and a thread's number. */
  Strands(Steps steps, LongBinaryOperator threadNames, Store store) throws IOException {
    this.steps = steps;
    this.threadNames = threadNames;
    rows = store.ints(steps.length());
    previous = store.ints(steps.length());
    for (int row = 1; row < steps.length(); row++) {
      ranges.computeIfAbsent(nameOf(row), name -> new Range()).length++;
    }
    int first = 0;
    for (Range range : ranges.values()) {
      range.first = first;
      first += range.length;
      range.length = 0;
    }
    for (int row = 1; row < steps.length(); row++) {
      Name name = nameOf(row);
      Range range = requireNonNull(ranges.get(name));
      previous.set(row, range.length == 0 ? Steps.NONE : rows.get(range.first + range.length - 1L));
      rows.set((long) range.first + range.length++, row);
    }
  }

  Set<Name> names() {
    return ranges.keySet();
  }

  Name nameOf(int row) {
    int rank = steps.rankOf(row);
    Step step = steps.get(row);
    return new Name(
        rank,
        threadNames.applyAsLong(rank, step.thread()),
        step.kind().isInput() ? step.kind() : null);
  }

  int length(Name name) {
    Range range = ranges.get(name);
    return range == null ? 0 : range.length;
  }

  /** The strand's row at this index, or none past its end. */
  int row(Name name, int index) {
    Range range = ranges.get(name);
    return range == null || index >= range.length
        ? Steps.NONE
        : rows.get((long) range.first + index);
  }

  int previous(int row) {
    return previous.get(row);
  }
}
