package rempi.apps.threads;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/** Monitors, locks, conditions and semaphores. */
final class Locks {
  private final Lock lock = new ReentrantLock();
  private final Condition freed = lock.newCondition();
  private final ReadWriteLock shared = new ReentrantReadWriteLock();
  private final Semaphore permits = new Semaphore(2);
  private long count;
  private boolean taken;

  static void addTo(Map<String, Callable<Object>> cases) {
    cases.put("synchronized", () -> Turns.take(new Locks()::inMethod));
    cases.put("wait", () -> Turns.take(new Locks()::waitForToken));
    cases.put("tryLock", () -> Turns.take(new Locks()::tryLock));
    cases.put("condition", () -> Turns.take(new Locks()::awaitToken));
    cases.put("readWrite", () -> Turns.take(new Locks()::readOrWrite));
    cases.put("semaphore", () -> Turns.take(new Locks()::withPermits));
  }

  /** Tasks that meet at every kind of lock, for threads of another make than {@link Crew}'s. */
  static List<Callable<Object>> tasks() {
    var monitor = new Locks();
    var lock = new Locks();
    List<Callable<Object>> tasks = new ArrayList<>();
    for (int task = 0; task < 100; task++) {
      int member = task % Turns.THREADS;
      tasks.add(
          () -> {
            Thread.sleep(member);
            return List.of(
                monitor.waitForToken(member), lock.awaitToken(member), lock.withPermits(member));
          });
    }
    return tasks;
  }

  private synchronized long inMethod(int member) {
    synchronized (this) {
      return count += member + 1;
    }
  }

  private long waitForToken(int member) throws InterruptedException {
    int wakings = 0;
    synchronized (this) {
      for (; taken; wakings++) {
        wait(member % 2);
      }
      taken = true;
    }
    Stumble.maybe();
    synchronized (this) {
      taken = false;
      notify();
      return 100 * count++ + wakings;
    }
  }

  private long tryLock(int member) throws InterruptedException {
    if (!(member % 2 == 0 ? lock.tryLock() : lock.tryLock(50, MICROSECONDS))) {
      return -1;
    }
    try {
      Stumble.maybe();
      return count++;
    } finally {
      lock.unlock();
    }
  }

  private long awaitToken(int member) throws InterruptedException {
    long left = 0;
    lock.lockInterruptibly();
    try {
      while (taken) {
        switch (member) {
          case 0 -> freed.await();
          case 1 -> freed.awaitUninterruptibly();
          case 2 -> left += freed.awaitNanos(100_000);
          default -> left += freed.await(100, MICROSECONDS) ? 1 : 0;
        }
      }
      taken = true;
    } finally {
      lock.unlock();
    }
    Stumble.maybe();
    lock.lock();
    try {
      taken = false;
      freed.signal();
      return left + count++;
    } finally {
      lock.unlock();
    }
  }

  private long readOrWrite(int member) {
    Lock side = member == 0 ? shared.writeLock() : shared.readLock();
    side.lock();
    try {
      return member == 0 ? count++ : count;
    } finally {
      side.unlock();
    }
  }

  private long withPermits(int member) throws InterruptedException {
    if (member == 0) {
      permits.acquire(2);
    } else if (!(member == 1 ? permits.tryAcquire() : permits.tryAcquire(50, MICROSECONDS))) {
      return -1;
    }
    Stumble.maybe();
    int left = permits.availablePermits();
    permits.release(member == 0 ? 2 : 1);
    return left;
  }
}
