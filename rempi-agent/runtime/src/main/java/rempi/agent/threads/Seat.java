package rempi.agent.threads;

import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.threads.PoolWorkers;

/** Where one Java thread keeps the {@link Strand} that it is running. */
final class Seat implements PoolWorkers.Worker {
  private static final ThreadLocal<@Nullable Seat> OF_THREAD = new ThreadLocal<>();

  /**
   * Seats by the low bits of their thread's id. Every hook looks here first, and compiled code has
   * the address and the length of a constant array built in.
   */
  private static final @Nullable Seat[] FRONT_ROW = new Seat[256];

  private final Thread thread = Thread.currentThread();
  Strand strand;

  /** The rank whose task the thread has run last. */
  @Nullable Rank served;

  private Seat(Strand strand) {
    this.strand = strand;
  }

  /** The current thread's, if it is in the front row. */
  static @Nullable Seat inFront() {
    Thread thread = Thread.currentThread();
    Seat seat = FRONT_ROW[placeOf(thread)];
    return seat != null && seat.thread == thread ? seat : null;
  }

  /** The current thread's, if it has taken one. */
  static @Nullable Seat anywhere() {
    Seat seat = OF_THREAD.get();
    if (seat != null && FRONT_ROW[placeOf(seat.thread)] == null) {
      FRONT_ROW[placeOf(seat.thread)] = seat;
    }
    return seat;
  }

  static Seat take(Strand strand) {
    Seat seat = new Seat(strand);
    OF_THREAD.set(seat);
    return seat;
  }

  static void leave() {
    if (inFront() != null) {
      FRONT_ROW[placeOf(Thread.currentThread())] = null;
    }
    OF_THREAD.remove();
  }

  @Override
  public Thread thread() {
    return thread;
  }

  @Override
  public boolean isInUnknownTask() {
    Strand running = strand;
    return running.rank != null && running.thread == null;
  }

  private static int placeOf(Thread thread) {
    return (int) thread.getId() & (FRONT_ROW.length - 1);
  }
}
