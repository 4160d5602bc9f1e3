package rempi.cli.inspect;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.CallSites;
import rempi.core.values.Source;

/**
 * A recorded outcome, as users see it.
 *
 * @param thread null for a posted receive, which belongs to the whole rank
 * @param event its number, from 1 up, among the thread's events, the thread's values, or the rank's
 *     posted receives
 * @param run for a clock-ordered run, which stands for as many events as it has messages
 * @param value a seed or a time
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record Event(
    int rank,
    @Nullable Integer thread,
    long event,
    String call,
    String site,
    @Nullable Long misses,
    @Nullable Integer source,
    @Nullable Integer tag,
    @Nullable List<Integer> indices,
    @Nullable List<Sender> run,
    @Nullable String value) {

  record Sender(int source, int count, long lastClock) {}

  static Event ofValue(int rank, int thread, long number, Source source, long value, String site) {
    return new Event(
        rank,
        thread,
        number,
        source.title(),
        site,
        null,
        null,
        null,
        null,
        null,
        source.show(value));
  }

  long size() {
    return run == null ? 1 : run.stream().mapToLong(Sender::count).sum();
  }

  /** Without the site, which an edit moves, and the misses, which differ all the time. */
  boolean hasOutcomeOf(Event other) {
    return call.equals(other.call)
        && Objects.equals(source, other.source)
        && Objects.equals(tag, other.tag)
        && Objects.equals(indices, other.indices)
        && Objects.equals(run, other.run)
        && Objects.equals(value, other.value);
  }

  String text() {
    String place = thread == null ? " posted " + event : " thread " + thread + " event " + event;
    String outcome;
    if (value != null) {
      place = " thread " + thread + " value " + event;
      outcome = value;
    } else if (run != null) {
      place += "-" + (event + size() - 1);
      outcome =
          "in clock order: "
              + run.stream()
                  .map(sender -> sender.count + " from " + sender.source)
                  .collect(Collectors.joining(", "));
    } else if (indices != null) {
      outcome = "completed " + indices;
    } else {
      outcome = "source=" + source + ", tag=" + tag;
    }
    String missed = misses == null || misses == 0 ? "" : " after " + misses + " misses";
    return "rank " + rank + place + ": " + call + " -> " + outcome + missed + CallSites.at(site);
  }
}
