package rempi.core.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.agrona.UnsafeApi;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;

/**
 * How far a thread has come, for other threads to see. It ticks on entering and leaving a gate.
 *
 * <p>All the thread's counters stand here, between two cache lines of padding. The collector likes
 * to put this object next to a gate, and each passage would take that from the other threads'
 * caches. HotSpot lays out the first int, the longs and then the other ints, in the order given.
 */
final class Progress {
  private static final long TICKS = offsetOf("ticks");
  private static final long READING = offsetOf("reading");
  private static final long SECOND_LOOK_NANOS = 2_000_000;

  final int id;

  long p0, p1, p2, p3, p4, p5, p6;
  private long ticks;

  /** While recording, the number of the gate that the thread is in without its lock, or 0. */
  volatile long reading;

  /** How many passages and results the thread has had. */
  long step;

  /** While recording, how many gates the thread is in, and how many lie outside that one. */
  int depth, readingDepth = -1;

  int q0, q1, q2, q3, q4, q5, q6, q7, q8, q9, q10, q11, q12, q13, q14;

  /** While recording, the id of the Java thread that runs this one. */
  long javaThread;

  /** Null before the thread's first passage and after its end. */
  volatile @Nullable RankThread thread;

  private final List<Thread> sleepers = new ArrayList<>(0);
  private volatile long wakeAt = Long.MAX_VALUE;

  Progress(int id) {
    this.id = id;
  }

  long ticks() {
    return UnsafeApi.getLongVolatile(this, TICKS);
  }

  void tick() {
    UnsafeApi.putLongRelease(this, TICKS, ticks + 1);
  }

  void stopReading() {
    UnsafeApi.putLongRelease(this, READING, 0);
  }

  void tickAndWake() {
    tick();
    if (ticks >= wakeAt) {
      wake();
    }
  }

  /**
   * Parks until this tick, or less long. A tick has no fence, so one that comes at this very moment
   * and the sleeper can miss each other. Hence the sleeper takes a second look.
   */
  void parkUntil(long tick) {
    Thread sleeper = Thread.currentThread();
    synchronized (this) {
      sleepers.add(sleeper);
      wakeAt = Math.min(wakeAt, tick);
    }
    long start = System.nanoTime();
    if (ticks() < tick) {
      LockSupport.parkNanos(this, SECOND_LOOK_NANOS);
    }
    if (System.nanoTime() - start >= SECOND_LOOK_NANOS && isAsleep(sleeper) && ticks() < tick) {
      LockSupport.park(this);
    }
  }

  private synchronized boolean isAsleep(Thread sleeper) {
    return sleepers.contains(sleeper);
  }

  private static long offsetOf(String field) {
    return UnsafeApi.objectFieldOffset(Progress.class, field);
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
