package rempi.cli.analyze;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import rempi.cli.graph.Difference;
import rempi.cli.graph.Moment;
import rempi.cli.graph.Steps;
import rempi.cli.graph.Trace;
import rempi.core.tools.Step;

/**
 * Two runs around their first difference, or from their start if they have none.
 *
 * @param from the first logical time that is shown
 */
record Timeline(
    @Nullable Difference difference, List<Integer> ranks, int from, int to, List<Run> runs) {
  private static final int MAX_RANKS = 10;
  private static final int TICKS_BEFORE = 9;
  private static final int TICKS = 24;

  enum Shape {
    SEND,
    RECEIVE,
    COLLECTIVE
  }

  record Point(int rank, int time) {}

  record Event(Point at, Shape shape, String call, String site) {}

  /** {@code marked} for the message that the first difference is about. */
  record Message(Point sent, Point received, boolean marked) {}

  record Run(String name, List<Event> events, List<Message> messages, @Nullable Point mark) {}

  record Subject(String name, Trace trace) {}

  static Timeline of(Subject first, Subject second, @Nullable Difference difference) {
    Moment one = difference == null ? null : difference.first();
    Moment other = difference == null ? null : difference.second();
    Set<Integer> wanted = new LinkedHashSet<>();
    Stream.of(one, other)
        .filter(Objects::nonNull)
        .flatMap(moment -> Stream.of(moment.rank(), moment.source()))
        .filter(Objects::nonNull)
        .forEach(wanted::add);
    IntStream.range(0, first.trace.steps().ranks()).forEach(wanted::add);
    List<Integer> ranks = wanted.stream().limit(MAX_RANKS).sorted().toList();
    int centre =
        one != null
            ? first.trace.time(one.row())
            : other != null ? second.trace.time(other.row()) : 0;
    int from = Math.max(centre - TICKS_BEFORE, 1);
    Timeline window = new Timeline(difference, ranks, from, from + TICKS, List.of());
    return new Timeline(
        difference,
        ranks,
        from,
        window.to,
        List.of(window.cut(first, one), window.cut(second, other)));
  }

  private Run cut(Subject run, @Nullable Moment marked) {
    Trace trace = run.trace;
    Steps steps = trace.steps();
    int markedSend =
        marked == null || marked.source() == null ? Steps.NONE : trace.partner(marked.row());
    List<Event> events = new ArrayList<>();
    List<Message> messages = new ArrayList<>();
    for (int rank : ranks) {
      for (int row = steps.firstRow(rank); row < steps.endRow(rank); row++) {
        if (!shows(trace.time(row)) || !trace.isVertex(row)) {
          continue;
        }
        Step step = steps.get(row);
        Shape shape =
            step.kind() == Step.Kind.SEND
                ? Shape.SEND
                : step.kind().receives() ? Shape.RECEIVE : Shape.COLLECTIVE;
        events.add(new Event(point(trace, row), shape, step.op().title(), steps.site(rank, step)));
        int partner = trace.partner(row);
        if (partner == Steps.NONE || !ranks.contains(step.peer())) {
          continue;
        }
        if (shape == Shape.RECEIVE) {
          messages.add(
              new Message(point(trace, partner), point(trace, row), partner == markedSend));
        } else if (!shows(trace.time(partner))) {
          messages.add(new Message(point(trace, row), point(trace, partner), row == markedSend));
        }
      }
    }
    return new Run(
        run.name,
        events,
        messages,
        marked == null ? null : point(trace, place(trace, marked, markedSend)));
  }

  /** A probe or a choice is no vertex, so the receive of its message stands for it. */
  private static int place(Trace trace, Moment marked, int send) {
    return send == Steps.NONE || trace.partner(send) == Steps.NONE
        ? marked.row()
        : trace.partner(send);
  }

  private boolean shows(int time) {
    return time >= from && time <= to;
  }

  private static Point point(Trace trace, int row) {
    return new Point(trace.steps().rankOf(row), trace.time(row));
  }
}
