package rempi.agent.threads;

import java.util.function.BiConsumer;
import java.util.stream.Collector;

/** Gates a concurrent collector from outside. The JVM loads its class before any agent. */
final class GatedCollector {
  private GatedCollector() {}

  static <T, A, R> Collector<T, A, R> of(Collector<T, A, R> plain, Gatekeeper gates, int site) {
    BiConsumer<A, T> accumulator = plain.accumulator();
    return Collector.of(
        plain.supplier(),
        (map, element) -> {
          gates.beginAccess(map, 0, true, site);
          try {
            accumulator.accept(map, element);
          } finally {
            gates.endAccess();
          }
        },
        plain.combiner(),
        plain.finisher(),
        plain.characteristics().toArray(new Collector.Characteristics[0]));
  }
}
