package rempi.apps.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RecursiveTask;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Fork-join tasks, parallel streams and completable futures. */
final class Tasks {
  private final AtomicLong counter = new AtomicLong();

  static void addTo(Map<String, Callable<Object>> cases) {
    cases.put("parallelStream", () -> numbers().mapToLong(new Tasks()::ticket).boxed().toList());
    cases.put(
        "randomReduction",
        () ->
            numbers()
                .mapToDouble(i -> ThreadLocalRandom.current().nextDouble() + Math.random())
                .sum());
    cases.put("concurrentCollector", Tasks::collect);
    cases.put("findAny", Tasks::findAny);
    cases.put("forkJoin", new Tasks()::forkJoin);
    cases.put("completableFuture", new Tasks()::stages);
  }

  private static IntStream numbers() {
    return IntStream.range(0, 300).parallel();
  }

  private long ticket(int unused) {
    Stumble.maybe();
    return counter.incrementAndGet();
  }

  private static Object collect() {
    return numbers().boxed().collect(Collectors.groupingByConcurrent(new Tasks()::parityOfTicket));
  }

  private long parityOfTicket(int number) {
    return ticket(number) % 2;
  }

  private static Object findAny() {
    var tasks = new Tasks();
    List<Integer> found = new ArrayList<>();
    for (int round = 0; round < 20; round++) {
      found.add(numbers().filter(i -> tasks.ticket(i) % 9 == 0).findAny().orElseThrow());
    }
    return found;
  }

  private Object forkJoin() {
    var pool = new ForkJoinPool(3);
    long hash = pool.invoke(new Tree(6));
    pool.shutdown();
    return hash;
  }

  private Object stages() {
    List<Object> seen = new ArrayList<>();
    for (int round = 0; round < 20; round++) {
      var first = CompletableFuture.supplyAsync(() -> ticket(0));
      var second = CompletableFuture.supplyAsync(() -> -ticket(0)).thenApply(n -> n * ticket(0));
      seen.add(CompletableFuture.anyOf(first, second).join());
      seen.add(first.thenCombineAsync(second, Turns::fold).join());
    }
    return seen;
  }

  @SuppressWarnings("serial")
  private final class Tree extends RecursiveTask<Long> {
    private int depth;

    Tree(int depth) {
      this.depth = depth;
    }

    @Override
    protected Long compute() {
      if (depth-- == 0) {
        return ticket(0);
      }
      var left = new Tree(depth).fork();
      return Turns.fold(new Tree(depth).compute(), left.join());
    }
  }
}
