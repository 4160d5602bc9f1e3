package rempi.core.threads;

import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinWorkerThread;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Ways to wait that leave the thread's interrupt status to the program. */
final class Pauses {
  private Pauses() {}

  /** Waits this long at most, on a monitor that the thread has, or on none. */
  @SuppressWarnings("WaitNotInLoop")
  static void pause(@Nullable Object monitor, long nanos) {
    boolean interrupted = Thread.interrupted();
    try {
      if (monitor == null) {
        LockSupport.parkNanos(nanos);
      } else {
        TimeUnit.NANOSECONDS.timedWait(monitor, nanos);
      }
    } catch (InterruptedException e) {
      interrupted = true;
    }
    restoreInterrupt(interrupted);
  }

  static void pauseFully(@Nullable Object monitor, long nanos) {
    long start = System.nanoTime();
    for (long left = nanos; left > 0; left = nanos - (System.nanoTime() - start)) {
      pause(monitor, left);
    }
  }

  @SuppressWarnings("ThreadPriorityCheck")
  static void letOthersRun() {
    Thread.yield();
  }

  static void restoreInterrupt(boolean interrupted) {
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Runs a wait. A fork-join pool gets another worker meanwhile, for the task that can end it. */
  static void block(Runnable wait) {
    Blocker blocker = new Blocker(wait);
    if (Thread.currentThread() instanceof ForkJoinWorkerThread) {
      try {
        ForkJoinPool.managedBlock(blocker);
      } catch (InterruptedException | RejectedExecutionException e) {
        // The pool is stopping or full, which does not end this wait.
      }
    }
    blocker.block();
  }

  private static final class Blocker implements ForkJoinPool.ManagedBlocker {
    private final Runnable wait;
    private boolean begun;

    Blocker(Runnable wait) {
      this.wait = wait;
    }

    @Override
    public boolean block() {
      if (!begun) {
        begun = true;
        wait.run();
      }
      return true;
    }

    @Override
    public boolean isReleasable() {
      return begun;
    }
  }
}
