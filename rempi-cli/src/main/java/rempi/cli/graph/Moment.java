package rempi.cli.graph;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.settings.EventName;
import rempi.core.tools.Step;
import rempi.core.tools.Step.Kind;
import rempi.core.trail.CallSites;

/**
 * One step of one run, as users see it.
 *
 * @param place as {@code rempi dump} shows it
 * @param event as {@code --break} takes it
 * @param source the sender of the message that it took or saw
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Moment(
    @JsonIgnore int row,
    int rank,
    String place,
    String event,
    String call,
    String site,
    List<String> stack,
    String outcome,
    @Nullable Integer source) {

  static @Nullable Moment at(Trace trace, int row) {
    return row == Steps.NONE ? null : of(trace, row);
  }

  static Moment of(Trace trace, int row) {
    Steps steps = trace.steps();
    Step step = steps.get(row);
    int rank = steps.rankOf(row);
    // A thread's end is no call, but its last call is the place to look from.
    EventName name = new EventName(rank, step.thread(), step.counter(), Math.max(step.event(), 1));
    boolean hasSender =
        step.kind() == Kind.CHOICE
            ? step.number() != 0
            : step.kind().receives() || step.kind() == Kind.PROBE;
    return new Moment(
        row,
        rank,
        name.toString(),
        name.word(),
        step.kind() == Kind.END ? "The last call" : step.op().title(),
        steps.site(rank, step),
        steps.stack(row),
        hasSender ? message(trace, row, step) : outcome(step),
        hasSender ? Integer.valueOf(step.peer()) : null);
  }

  private static String message(Trace trace, int row, Step step) {
    int send = trace.partner(row);
    String site =
        send == Steps.NONE ? "" : trace.steps().site(step.peer(), trace.steps().get(send));
    return (step.kind() == Kind.PROBE ? "saw" : "got")
        + " the message from rank "
        + step.peer()
        + " with tag "
        + step.tag()
        + (site.isEmpty() ? "" : ", sent" + CallSites.at(site));
  }

  private static String outcome(Step step) {
    return switch (step.kind()) {
      case SEND -> "sent to rank " + step.peer() + " with tag " + step.tag();
      case CHOICE -> "completed the request for rank " + step.peer() + " with tag " + step.tag();
      case END -> "was followed by the thread's end";
      case SEED -> "drew another seed";
      case TIME -> "read another time";
      case TURN -> "came at another turn among the threads";
      case MISSES ->
          step.value() == 0
              ? "succeeded at once"
              : "found nothing in " + step.value() + (step.value() == 1 ? " try" : " tries");
      case DATA -> "got other data";
      default -> "was called" + (step.op().hasPeer() ? " with root " + step.peer() : "");
    };
  }
}
