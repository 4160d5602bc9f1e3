package rempi.cli.inspect;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.CallSites;

/**
 * A recorded outcome, as users see it.
 *
 * @param thread null for a posted receive, which belongs to the whole rank
 * @param event its number among the thread's events or the rank's posted receives, from 1 up
 * @param run for a clock-ordered run, which stands for as many events as it has messages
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
    @Nullable List<Sender> run) {

  record Sender(int source, int count, long lastClock) {}

  long size() {
    return run == null ? 1 : run.stream().mapToLong(Sender::count).sum();
  }

  String text() {
    String place = thread == null ? " posted " + event : " thread " + thread + " event " + event;
    String outcome;
    if (run != null) {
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
