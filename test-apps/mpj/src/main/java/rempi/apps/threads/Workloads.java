package rempi.apps.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Benchmarks of threads. The arguments are a workload, and how many threads and steps it has. */
public final class Workloads {
  /** About 100 microseconds of work. */
  private static final int TASK_ROUNDS = 75_000;

  private static final int READS_PER_WRITE = 1_000;

  private static final int WARM_UPS = 4;

  /** Keeps the compiler from leaving the work out. */
  static long result;

  private volatile long shared;
  private long guarded;

  private Workloads() {}

  public static void main(String[] args) throws InterruptedException, ExecutionException {
    int threads = Integer.parseInt(args[1]);
    int steps = Integer.parseInt(args[2]);
    double cold = time(args[0], threads, steps / WARM_UPS);
    // Each round has new threads and objects, whose first steps undo some of the compiler's work.
    for (int round = 1; round < WARM_UPS; round++) {
      time(args[0], threads, steps / WARM_UPS);
    }
    double warm = time(args[0], threads, steps);
    System.out.printf(Locale.ROOT, "Nanoseconds a step: cold %.2f, warm %.2f%n", cold, warm);
  }

  private static double time(String workload, int threads, int steps)
      throws InterruptedException, ExecutionException {
    long start = System.nanoTime();
    result += run(workload, threads, steps);
    return (double) (System.nanoTime() - start) / steps;
  }

  private static long run(String workload, int threads, int steps)
      throws InterruptedException, ExecutionException {
    var data = new Workloads();
    switch (workload) {
      case "one-thread" -> data.alone(steps);
      case "own-locks" -> Crew.run(threads, member -> new Workloads().lock(steps / threads));
      case "one-lock" -> Crew.run(threads, member -> data.lock(steps / threads));
      case "read-mostly" -> Crew.run(threads, member -> data.readMostly(steps / threads));
      case "pool" -> data.pool(threads, steps);
      default -> throw new IllegalArgumentException("There is no workload " + workload);
    }
    return data.shared + data.guarded;
  }

  /** What would pass gates if there were a second thread. */
  private void alone(int steps) {
    Map<Integer, Integer> map = new HashMap<>();
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3, 4));
    for (int step = 0; step < steps; step++) {
      for (int each : list) {
        map.put(each, step & 63);
      }
      synchronized (this) {
        guarded += map.getOrDefault(step & 7, 0) + shared;
      }
    }
  }

  private void lock(int steps) {
    for (int step = 0; step < steps; step++) {
      synchronized (this) {
        guarded = 31 * guarded + step;
      }
    }
  }

  private void readMostly(int steps) {
    long sum = 0;
    for (int step = 1; step <= steps; step++) {
      sum += shared;
      if (step % READS_PER_WRITE == 0) {
        shared = sum;
      }
    }
  }

  private void pool(int threads, int tasks) throws InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    List<Future<Long>> results = new ArrayList<>();
    for (int task = 0; task < tasks; task++) {
      long seed = task;
      results.add(pool.submit(() -> compute(seed)));
    }
    for (Future<Long> result : results) {
      guarded += result.get();
    }
    pool.shutdown();
  }

  private static long compute(long hash) {
    for (int round = 0; round < TASK_ROUNDS; round++) {
      hash = Turns.fold(hash, round);
    }
    return hash;
  }
}
