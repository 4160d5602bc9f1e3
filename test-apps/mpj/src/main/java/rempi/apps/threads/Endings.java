package rempi.apps.threads;

import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A pool's threads print in turns, with no end of their own. The argument says what comes of that:
 * "exit" with a shutdown hook, "daemons" that the JVM leaves behind, "endless", or a "deadlock".
 */
public final class Endings {
  private final Lock lock = new ReentrantLock();
  private volatile long count;

  private Endings() {}

  public static void main(String[] args) throws InterruptedException {
    var endings = new Endings();
    if (args[0].equals("deadlock")) {
      endings.deadlock();
    }
    ExecutorService pool =
        Executors.newCachedThreadPool(
            task -> {
              var thread = new Thread(task);
              thread.setDaemon(args[0].equals("daemons"));
              return thread;
            });
    for (int task = 0; task < 3; task++) {
      pool.execute(endings::count);
    }
    while (endings.count < 200) {
      Thread.sleep(1);
    }
    if (args[0].equals("exit")) {
      Runtime.getRuntime()
          .addShutdownHook(new Thread(() -> System.out.println("hook " + endings.count)));
      System.exit(3);
    }
  }

  private void count() {
    while (true) {
      Stumble.maybe();
      lock.lock();
      try {
        long next = count + 1;
        System.out.println(Thread.currentThread().getName() + " counts " + next + ".");
        count = next;
      } finally {
        lock.unlock();
      }
    }
  }

  private void deadlock() throws InterruptedException {
    Object[] monitors = {new Object(), new Object()};
    var bothHoldOne = new CyclicBarrier(2);
    Crew.run(
        2,
        member -> {
          synchronized (monitors[member]) {
            System.out.println(member + " came as number " + bothHoldOne.await());
            synchronized (monitors[1 - member]) {
              System.out.println(member + " has both");
            }
          }
        });
  }
}
