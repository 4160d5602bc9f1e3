package rempi.apps.threads;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicIntegerFieldUpdater;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.LongSupplier;

/** Volatile fields, atomics, and the JDK's objects that are safe to share. */
final class Atomics {
  private static final VarHandle CELL = MethodHandles.arrayElementVarHandle(long[].class);
  private static final AtomicIntegerFieldUpdater<Atomics> NARROW =
      AtomicIntegerFieldUpdater.newUpdater(Atomics.class, "narrow");

  private static volatile int last;

  private volatile int narrow;
  private volatile double wide;

  static void addTo(Map<String, Callable<Object>> cases) {
    cases.put("volatile", () -> Turns.take(new Atomics()::volatiles));
    long[] cells = new long[2];
    cases.put(
        "varHandle", () -> Turns.take(member -> (long) CELL.getAndAdd(cells, member % 2, 1L)));
    LongSupplier reference = new AtomicLong()::incrementAndGet;
    cases.put("atomic", () -> Turns.take(member -> reference.getAsLong()));
    cases.put("accumulator", Atomics::accumulate);
    cases.put("concurrentMap", () -> share(new ConcurrentHashMap<>()));
    cases.put("skipList", () -> share(new ConcurrentSkipListMap<>()));
    cases.put("synchronizedMap", () -> share(Collections.synchronizedMap(new HashMap<>())));
    cases.put("iterator", Atomics::iterate);
    var random = new Random(1);
    cases.put("sharedRandom", () -> Turns.take(member -> random.nextInt()));
  }

  private double volatiles(int member) {
    double seen = wide + last + narrow + NARROW.getAndIncrement(this);
    wide = seen / 2;
    last = member;
    return seen;
  }

  private static Object accumulate() throws InterruptedException {
    var sum = new DoubleAccumulator((all, one) -> 0.99 * all + one, 0);
    Turns.take(
        member -> {
          sum.accumulate(member);
          return 0;
        });
    return sum.get();
  }

  private static Object share(Map<Integer, Integer> map) throws InterruptedException {
    return Turns.take(
        member ->
            switch (member) {
              case 0 -> List.of(new HashMap<>(map), "all of " + map, map.toString());
              case 1 -> map.getOrDefault(0, -1);
              default -> map.merge(member % 2, member, Integer::sum);
            });
  }

  private static Object iterate() throws InterruptedException {
    Queue<Integer> queue = new ConcurrentLinkedQueue<>();
    return Turns.take(
        member -> {
          queue.add(member);
          List<Integer> seen = new ArrayList<>();
          for (int each : queue) {
            seen.add(each);
          }
          return member == 0 ? queue.remove() : seen;
        });
  }
}
