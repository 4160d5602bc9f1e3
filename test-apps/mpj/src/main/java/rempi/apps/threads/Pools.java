package rempi.apps.threads;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.LinkedTransferQueue;
import java.util.concurrent.Phaser;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;

/** Executors, blocking queues and barriers: which thread wins a task or an action. */
final class Pools {
  private static final int TASKS = 80;

  private Pools() {}

  static void addTo(Map<String, Callable<Object>> cases) {
    cases.put("fixedPool", () -> complete(Executors.newFixedThreadPool(3)));
    cases.put("cachedPool", () -> complete(Executors.newCachedThreadPool()));
    if (Runtime.version().feature() >= 21) {
      cases.put("virtualThreads", Pools::virtual);
    }
    cases.put("futures", Pools::futures);
    cases.put("scheduled", Pools::scheduled);
    cases.put("arrayQueue", () -> pass(new ArrayBlockingQueue<>(2)));
    cases.put("linkedQueue", () -> pass(new LinkedBlockingQueue<>(2)));
    cases.put("priorityQueue", () -> pass(new PriorityBlockingQueue<>()));
    cases.put("synchronousQueue", () -> pass(new SynchronousQueue<>()));
    cases.put("transferQueue", () -> pass(new LinkedTransferQueue<>()));
    cases.put("barrier", Pools::barrier);
    cases.put("phaser", Pools::phaser);
  }

  static Object complete(ExecutorService pool) throws Exception {
    var service = new ExecutorCompletionService<String>(pool);
    for (int task = 0; task < TASKS; task++) {
      int number = task;
      Stumble.maybe();
      Future<?> unused = service.submit(() -> work() + number);
    }
    List<String> results = new ArrayList<>();
    for (int task = 0; task < TASKS; task++) {
      results.add(service.take().get());
    }
    pool.shutdown();
    return List.of(results, pool.awaitTermination(1, MINUTES));
  }

  private static Object virtual() throws Exception {
    var pool =
        (ExecutorService) Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
    List<Object> results = new ArrayList<>();
    for (Future<Object> result : pool.invokeAll(Locks.tasks())) {
      results.add(result.get());
    }
    return List.of(results, complete(pool));
  }

  private static String work() {
    Stumble.maybe();
    return Thread.currentThread().getName();
  }

  private static Object futures() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    List<Object> seen = new ArrayList<>();
    for (int round = 0; round < TASKS / 4; round++) {
      seen.add(pool.invokeAny(List.<Callable<String>>of(Pools::work, Pools::work)));
      Future<String> future = pool.submit(Pools::work);
      try {
        seen.add(List.of(future.isDone(), future.get(100, MICROSECONDS)));
      } catch (TimeoutException e) {
        seen.add(future.cancel(true));
      }
    }
    seen.add(pool.shutdownNow().size());
    return List.of(seen, pool.awaitTermination(1, MINUTES));
  }

  private static Object scheduled() throws InterruptedException {
    var pool = Executors.newScheduledThreadPool(2);
    var order = new AtomicLong();
    var ticks = new CountDownLatch(TASKS);
    for (int period : List.of(300, 500, 700)) {
      Runnable tick =
          () -> {
            Stumble.maybe();
            order.updateAndGet(hash -> Turns.fold(hash, period));
            ticks.countDown();
          };
      Future<?> unused = pool.scheduleWithFixedDelay(tick, 0, period, MICROSECONDS);
    }
    ticks.await();
    pool.shutdownNow();
    return List.of(order.get(), pool.awaitTermination(1, MINUTES));
  }

  private static Object pass(BlockingQueue<Integer> queue) throws InterruptedException {
    return Turns.take(
        member -> {
          if (member < 2) {
            queue.put(member);
            return queue.size();
          }
          Integer soon = member == 2 ? queue.poll(50, MICROSECONDS) : null;
          return List.of(soon == null, soon == null ? queue.take() : Objects.hash(soon));
        });
  }

  private static Object barrier() throws InterruptedException {
    List<String> winners = new ArrayList<>();
    var barrier = new CyclicBarrier(Turns.THREADS, () -> winners.add(work()));
    return List.of(Turns.take(member -> barrier.await()), winners);
  }

  private static Object phaser() throws InterruptedException {
    var phaser = new Phaser(Turns.THREADS);
    return Turns.take(
        member -> List.of(phaser.getArrivedParties(), phaser.arriveAndAwaitAdvance()));
  }
}
