package rempi.core.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;

/** How far a thread has come, for other threads to see. It ticks on entering and leaving a gate. */
final class Progress extends AtomicLong {
  final int id;

  /** While recording, the id of the Java thread that runs this one. */
  long javaThread;

  /** Null before the thread's first passage and after its end. */
  volatile @Nullable RankThread thread;

  /** While recording, the gate that the thread is in without having locked it. */
  final AtomicReference<@Nullable Gate> reading = new AtomicReference<>();

  private final List<Thread> sleepers = new ArrayList<>(0);
  private volatile long wakeAt = Long.MAX_VALUE;

  Progress(int id) {
    this.id = id;
  }

  void tick() {
    setRelease(getPlain() + 1);
  }

  void tickAndWake() {
    if (incrementAndGet() >= wakeAt) {
      wake();
    }
  }

  /** Parks until this tick, or less long. */
  void parkUntil(long tick) {
    synchronized (this) {
      sleepers.add(Thread.currentThread());
      wakeAt = Math.min(wakeAt, tick);
    }
    if (get() < tick) {
      LockSupport.park(this);
    }
  }

  private void wake() {
    List<Thread> woken;
    synchronized (this) {
      wakeAt = Long.MAX_VALUE;
      woken = new ArrayList<>(sleepers);
      sleepers.clear();
    }
    for (Thread sleeper : woken) {
      LockSupport.unpark(sleeper);
    }
  }
}
