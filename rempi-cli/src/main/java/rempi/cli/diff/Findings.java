package rempi.cli.diff;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.cli.graph.Difference;
import rempi.cli.graph.Moment;
import rempi.cli.inspect.RecordedDifferences;
import rempi.cli.launch.Shell;
import rempi.core.trail.CallSites;

/**
 * How two runs differ.
 *
 * @param causal whether {@code differences} has the answer, or only {@code events}
 * @param endings of the ranks that ended differently
 */
record Findings(
    boolean equal,
    boolean causal,
    List<Difference> differences,
    List<RecordedDifferences.Pair> events,
    List<Ending> endings) {
  private static final int MAX_SHOWN = 3;
  private static final int MAX_EVENTS = 10;

  record Ending(int rank, String first, String second) {}

  String text(Path good, Path bad) {
    if (equal) {
      return "The runs are equal: every rank made the same calls, with the same outcomes.\n";
    }
    StringBuilder text = new StringBuilder();
    if (!causal) {
      text.append("Each thread's first difference. Some may follow from others:\n");
      events.stream()
          .limit(MAX_EVENTS)
          .forEach(pair -> text.append(sides(pair.first(), pair.second())));
      text.append(more(events.size() - MAX_EVENTS));
    }
    if (differences.isEmpty() && events.isEmpty()) {
      text.append(
          causal
              ? "The runs exchanged the same messages in the same order.\n"
              : "  None in the outcomes and values that both hold.\n");
    }
    for (int i = 0; i < Math.min(differences.size(), MAX_SHOWN); i++) {
      text.append(describe(differences.get(i), i == 0));
    }
    text.append(more(differences.size() - MAX_SHOWN));
    // The rank that threw tells more than those that were stopped for it.
    endings.stream()
        .min(
            (one, other) ->
                Boolean.compare(other.second.startsWith("threw"), one.second.startsWith("threw")))
        .ifPresent(
            end ->
                text.append("In the end, rank " + end.rank + "\n" + sides(end.first, end.second)));
    if (!differences.isEmpty()) {
      Difference first = differences.get(0);
      Path dir = first.second() == null && first.suspects().isEmpty() ? good : bad;
      text.append("Stop before it: rempi replay --dir " + Shell.quote(dir));
      text.append(" --break " + first.cause().event() + "\n");
    }
    return text.toString();
  }

  private static String describe(Difference difference, boolean isFirst) {
    Moment moment = difference.either();
    if (difference.kind() == Difference.Kind.INPUT) {
      return (isFirst ? "The runs exchanged the same messages in the same order, but:\n" : "")
          + input(difference);
    }
    StringBuilder text =
        new StringBuilder(isFirst ? "The runs first differ at " : "Independently, they differ at ");
    text.append(moment.place() + ": " + call(moment) + "\n");
    moment.stack().stream()
        .skip(1)
        .limit(MAX_SHOWN)
        .forEach(frame -> text.append("    called by " + frame + "\n"));
    text.append(sides(side(difference.first(), moment), side(difference.second(), moment)));
    if (difference.kind() == Difference.Kind.CALL) {
      text.append(
          difference.suspects().isEmpty()
              ? "  Nothing recorded explains it. Did an input or an argument differ?\n"
              : "  No message raced before it. What did differ, the likeliest cause first:\n");
      difference.suspects().forEach(suspect -> text.append("  " + input(suspect)));
    }
    return text.toString();
  }

  private static String input(Difference difference) {
    Moment moment = difference.either();
    Moment other = difference.first();
    boolean alike = other == null || other.outcome().equals(moment.outcome());
    return "  "
        + moment.place()
        + ": "
        + call(moment)
        + " "
        + moment.outcome()
        + (other == null || alike ? "" : ", where the good run " + other.outcome())
        + "\n";
  }

  private static String side(@Nullable Moment moment, Moment named) {
    if (moment == null) {
      return "did not get this far";
    }
    return (call(moment).equals(call(named)) ? "" : call(moment) + " ") + moment.outcome();
  }

  private static String call(Moment moment) {
    return moment.call() + CallSites.at(moment.site());
  }

  private static String sides(String good, String bad) {
    return "  good: " + good + "\n  bad:  " + bad + "\n";
  }

  private static String more(int count) {
    return count > 0 ? "And " + count + " more, which --json lists.\n" : "";
  }
}
