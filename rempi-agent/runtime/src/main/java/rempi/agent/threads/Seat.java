package rempi.agent.threads;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.rank.RankThread;
import rempi.core.threads.PoolWorkers;

/** Where one Java thread keeps the {@link Strand} that it is running. */
final class Seat implements PoolWorkers.Worker {
  private static final ThreadLocal<@Nullable Seat> OF_THREAD = new ThreadLocal<>();

  /**
   * Seats by the low bits of their thread's id. Every hook looks here first, and compiled code has
   * the address and the length of a constant array built in.
   */
  private static final @Nullable Seat[] FRONT_ROW = new Seat[256];

  /** By thread id, because hashing a thread would draw from the program's identity hashes. */
  private static final Map<Long, Strand> FOLLOWED = new ConcurrentHashMap<>();

  /**
   * The first thread that was adopted, and what it runs. Most JVMs make every MPI call there, and
   * these two loads do not wait for each other. Only that thread writes them.
   */
  private static @Nullable Thread first;

  private static @Nullable RankThread runByFirst;

  private final Thread thread = Thread.currentThread();
  private Strand strand;

  /** The rank whose task the thread has run last. */
  @Nullable Rank served;

  private Seat(Strand strand) {
    this.strand = strand;
  }

  static Seat current() {
    Thread thread = Thread.currentThread();
    Seat seat = FRONT_ROW[placeOf(thread)];
    return seat != null && seat.thread == thread ? seat : find(thread);
  }

  /** What the current thread is to its rank, if it has one. */
  static @Nullable RankThread rankThread() {
    RankThread running = runByFirst;
    return Thread.currentThread() == first && running != null ? running : current().strand.thread();
  }

  /** The thread is about to start, as this strand. */
  static void reserve(Thread thread, Strand strand) {
    FOLLOWED.put(thread.getId(), strand);
  }

  /** The current thread ends. Returns the strand that it was, if it was followed. */
  static @Nullable Strand leave() {
    Thread thread = Thread.currentThread();
    Seat seat = FRONT_ROW[placeOf(thread)];
    if (seat != null && seat.thread == thread) {
      FRONT_ROW[placeOf(thread)] = null;
    }
    if (thread == first) {
      runByFirst = null;
    }
    OF_THREAD.remove();
    return FOLLOWED.remove(thread.getId());
  }

  Strand strand() {
    return strand;
  }

  void run(Strand next) {
    strand = next;
    if (thread == first) {
      runByFirst = next.thread;
    }
  }

  /** Runs this strand in place of the present one. */
  void adopt(Strand adopted) {
    synchronized (Seat.class) {
      if (first == null) {
        first = thread;
      }
    }
    adopted.takePlaceOf(strand);
    run(adopted);
    if (adopted.outer == null) {
      reserve(thread, adopted);
    }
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

  private static Seat find(Thread thread) {
    Seat seat = OF_THREAD.get();
    if (seat == null) {
      Strand strand = FOLLOWED.get(thread.getId());
      seat = new Seat(strand != null ? strand : Strand.unfollowed());
      OF_THREAD.set(seat);
    }
    if (FRONT_ROW[placeOf(thread)] == null) {
      FRONT_ROW[placeOf(thread)] = seat;
    }
    return seat;
  }

  private static int placeOf(Thread thread) {
    return (int) thread.getId() & (FRONT_ROW.length - 1);
  }
}
