package rempi.apps.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** Threads that start, end, are interrupted, and race for a static initialiser. */
final class Lives {
  private static final AtomicLong COUNTER = new AtomicLong();

  private static final class Lazy {
    static final long VALUE = new Random().nextLong() + COUNTER.incrementAndGet();
  }

  private Lives() {}

  static void addTo(Map<String, Callable<Object>> cases) {
    cases.put("isAlive", Lives::isAlive);
    cases.put("interrupt", Lives::interrupt);
    cases.put("timer", Lives::timer);
    cases.put("grandchildren", () -> Turns.take(member -> inNewThread()));
    Map<Integer, Long> cache = new ConcurrentHashMap<>();
    cases.put(
        "initialiser",
        () -> Turns.take(member -> cache.computeIfAbsent(member, key -> Lazy.VALUE)));
  }

  private static Object isAlive() throws InterruptedException {
    List<Integer> looks = new ArrayList<>();
    for (int round = 0; round < 40; round++) {
      Thread thread = Crew.start(0, member -> Stumble.maybe());
      int count = 0;
      for (; thread.isAlive(); count++) {
        Stumble.maybe();
      }
      looks.add(count);
    }
    return looks;
  }

  private static Object interrupt() throws InterruptedException {
    List<Integer> naps = new ArrayList<>();
    for (int round = 0; round < 30; round++) {
      Thread sleeper = Crew.start(0, member -> naps.add(napUntilInterrupted()));
      for (int pause = 0; pause < 8; pause++) {
        Stumble.maybe();
      }
      sleeper.interrupt();
      sleeper.join();
    }
    return naps;
  }

  private static int napUntilInterrupted() {
    int naps = 1;
    try {
      for (; !Thread.currentThread().isInterrupted(); naps++) {
        Stumble.maybe();
        Thread.sleep(naps % 2);
      }
      return naps;
    } catch (InterruptedException e) {
      return -naps;
    }
  }

  private static Object timer() throws InterruptedException {
    var timer = new Timer();
    var tick =
        new TimerTask() {
          @Override
          public void run() {
            COUNTER.addAndGet(1000);
          }
        };
    timer.schedule(tick, 0, 1);
    long seen = Turns.take(member -> COUNTER.incrementAndGet());
    timer.cancel();
    return seen;
  }

  private static long inNewThread() throws InterruptedException {
    long[] seen = new long[1];
    Crew.run(1, member -> seen[0] = COUNTER.incrementAndGet());
    return seen[0];
  }
}
