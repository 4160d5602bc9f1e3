package rempi.apps.threads;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/**
 * Every way for threads to meet that is free of data races, with no MPI. Each case prints a result
 * that depends on their order. Arguments choose cases.
 */
public final class Primitives {
  private Primitives() {}

  public static void main(String[] args) throws Exception {
    for (Map.Entry<String, Callable<Object>> each : cases().entrySet()) {
      if (args.length == 0 || List.of(args).contains(each.getKey())) {
        System.out.println(each.getKey() + " digest=" + each.getValue().call().hashCode());
      }
    }
  }

  static Map<String, Callable<Object>> cases() {
    Map<String, Callable<Object>> cases = new LinkedHashMap<>();
    Locks.addTo(cases);
    Atomics.addTo(cases);
    Pools.addTo(cases);
    Tasks.addTo(cases);
    Lives.addTo(cases);
    return cases;
  }
}
