package rempi.apps.units;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import mpi.MPI;
import rempi.apps.Jitter;

/** The table of unit cases. */
public final class Cases {
  private Cases() {}

  /** Runs the cases whose names start with one of the prefixes, or all if there are none. */
  public static void run(List<String> prefixes) {
    Map<String, Consumer<Trial>> cases = all();
    for (String prefix : prefixes) {
      if (cases.keySet().stream().noneMatch(name -> name.startsWith(prefix))) {
        throw new IllegalArgumentException("No case " + prefix + " among " + cases.keySet());
      }
    }
    var jitter = new Jitter(MPI.COMM_WORLD.Rank());
    cases.forEach(
        (name, body) -> {
          if (prefixes.isEmpty() || prefixes.stream().anyMatch(name::startsWith)) {
            var trial = new Trial(jitter);
            body.accept(trial);
            trial.seen.print(name);
          }
        });
  }

  private static Map<String, Consumer<Trial>> all() {
    var cases = new LinkedHashMap<String, Consumer<Trial>>();
    cases.put("recv", Receives::anySource);
    cases.put("recv-any-tag", Receives::anyTag);
    cases.put("recv-reflection", Receives::byReflection);
    cases.put("recv-method-reference", Receives::byMethodReference);
    cases.put("recv-too-small", Receives::intoTooSmallBuffer);
    cases.put("probe", Probes::blocking);
    cases.put("probe-iprobe", Probes::polling);
    cases.put("probe-alternating", Probes::alternating);
    cases.put("exchange-sendrecv", Exchanges::sendrecv);
    cases.put("exchange-replace", Exchanges::sendrecvReplace);
    for (Completion call : Completion.values()) {
      String name = call.name().toLowerCase(Locale.ROOT);
      cases.put("irecv-" + name, trial -> Requests.receives(trial, call));
      cases.put("isend-" + name, trial -> Requests.sendsOfEveryMode(trial, call));
    }
    cases.put("request-persistent", Requests::persistent);
    cases.put("request-null", Requests::nullsInArrays);
    cases.put("pending-never-waited", PendingReceives::neverWaitedFor);
    cases.put("pending-long", PendingReceives::outlastingThousands);
    cases.put("pending-self", PendingReceives::matchedBySendToSelf);
    cases.put("type-object", Payloads::objects);
    cases.put("type-packed", Payloads::packed);
    cases.put("type-derived", Payloads::derived);
    cases.put("sizes", SizeSweep::run);
    cases.put("comm-split", Communicators::split);
    cases.put("comm-clone", Communicators::cloned);
    cases.put("comm-cart", Communicators::cartesian);
    cases.put("comm-graph", Communicators::graph);
    cases.put("comm-inter", Communicators::inter);
    return cases;
  }
}
