package rempi.agent.threads;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ForkJoinWorkerThread;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.rank.RankThread;
import rempi.core.trail.RollingHash;
import rempi.core.values.Source;
import rempi.core.values.Suspects;
import rempi.hooks.StrandHooks;

/** Begins and ends the {@link Strand}s that the JVM's threads run. */
public final class Strands implements StrandHooks.Listener {
  /** By thread id. */
  private final Map<Long, Strand> shutdownHooks = new ConcurrentHashMap<>();

  /** How often a rank has initialised a class of some name, which several loaders may define. */
  private final Map<Long, Integer> initialised = new HashMap<>();

  /** Told where strands begin and end, while races are looked for. */
  @Nullable RaceWatch watch;

  public static @Nullable RankThread current() {
    return Seat.rankThread();
  }

  /** Makes the current thread this one, which no thread of a rank has started. */
  public void adopt(RankThread thread) {
    Seat.current().adopt(Strand.of(thread, thread.id()));
  }

  public void threadStarting(Thread child, boolean bySignal) {
    Strand parent = strand();
    Strand hook = shutdownHooks.remove(child.getId());
    if (hook != null) {
      hookStarting(hook, child, bySignal);
    } else if (parent.isInProgram() && !isOfTheJdk(child)) {
      RankThread starter = requireNonNull(parent.thread());
      openGates(starter.rank());
      follow(parent, child, starter.rank().childThread(starter, child), parent.nextName());
    }
  }

  /** Shutdown hooks start in any order, so each is named when it is added. */
  public void shutdownHookAdded(@Nullable Thread hook) {
    Strand parent = strand();
    if (hook != null && parent.isInProgram() && !isOfTheJdk(hook)) {
      shutdownHooks.put(hook.getId(), parent.next());
    }
  }

  public void threadEnding() {
    Strand strand = Seat.leave();
    if (strand != null) {
      if (watch != null) {
        watch.threadEnds(strand, Thread.currentThread());
      }
      strand.end();
    }
  }

  @Override
  public int number(int actual) {
    Strand strand = strand();
    return strand.isInProgram()
        ? (int) requireNonNull(strand.thread()).values().draws().read(Source.NAME, 0, actual)
        : actual;
  }

  @Override
  public @Nullable Object taskCreated(Object task) {
    Strand parent = strand();
    if (!parent.isInProgram()) {
      return null;
    }
    Rank rank = requireNonNull(parent.rank);
    String type = task.getClass().getName();
    if (type.equals("java.util.stream.SliceOps$SliceTask")
        || type.equals("java.util.stream.WhileOps$TakeWhileTask")) {
      // How far these get before they are cancelled is a race within the JDK.
      Suspects.add(rank, "what the tasks of a parallel limit, skip or takeWhile do");
      return null;
    }
    openGates(rank);
    return parent.next();
  }

  @Override
  public void beginTask(@Nullable Object origin) {
    beginOfTask(origin instanceof Strand task ? task.next() : Strand.unfollowed(), false);
  }

  @Override
  public void beginCompletion(@Nullable Object origin) {
    beginOfTask(origin instanceof Strand task ? task.completion() : Strand.unfollowed(), true);
  }

  @Override
  public void beginInitialiser(String type) {
    Strand outer = strand();
    Rank rank = outer.rank;
    if (rank == null || rank.hasOnlyOneThread()) {
      // No other thread could have come first.
      outer.plainInitialisers++;
      return;
    }
    long name = 0;
    for (int i = 0; i < type.length(); i++) {
      name = RollingHash.fold(name, type.charAt(i));
    }
    Strand initialiser =
        new Strand(rank, RollingHash.fold(name, earlierNamesakes(rank, name)), true);
    if (watch != null) {
      watch.orders(outer, initialiser);
    }
    begin(initialiser);
  }

  @Override
  public void beginUnfollowed() {
    begin(Strand.unfollowed());
  }

  @Override
  public void end() {
    Seat seat = Seat.current();
    Strand strand = seat.strand();
    if (strand.plainInitialisers > 0) {
      strand.plainInitialisers--;
    } else if (strand.outer != null) {
      if (watch != null && !strand.isInitialiser) {
        watch.endsTask();
      }
      strand.end();
      seat.run(strand.outer);
    }
  }

  static Strand strand() {
    return Seat.current().strand();
  }

  /** From here on, the rank counts as having several threads. */
  static void openGates(Rank rank) {
    if (rank.hasOnlyOneThread()) {
      rank.startsThreads();
      Suspects.noteProcessors(rank);
      if (rank.isGated()) {
        GateOpener.open();
      }
    }
  }

  private void hookStarting(Strand hook, Thread thread, boolean bySignal) {
    Rank rank = requireNonNull(hook.rank);
    // Gates must not open at a moment that another rank's exit chooses.
    if (rank.hasOnlyOneThread()) {
      return;
    }
    if (bySignal) {
      // No replay gets the signal, so it could not run what the signal set off.
      Suspects.add(rank, "a shutdown hook that a signal started");
    } else {
      follow(strand(), thread, rank.strand(hook.name, thread), hook.name);
    }
  }

  private void follow(Strand parent, Thread child, RankThread thread, long name) {
    Strand strand = Strand.of(thread, name);
    Seat.reserve(child, strand);
    if (watch != null) {
      watch.orders(parent, strand);
    }
  }

  private void beginOfTask(Strand task, boolean isCompletion) {
    Seat seat = Seat.current();
    if (task.rank != null
        && task.rank != seat.served
        && Thread.currentThread() instanceof ForkJoinWorkerThread) {
      seat.served = task.rank;
      task.rank.poolWorkers().add(seat);
    }
    if (watch != null) {
      watch.taskBegins(seat.strand(), task, isCompletion);
    }
    begin(task);
  }

  private void begin(Strand strand) {
    Seat seat = Seat.current();
    strand.outer = seat.strand();
    seat.run(strand);
  }

  private synchronized int earlierNamesakes(Rank rank, long name) {
    long key = RollingHash.fold(name, rank.number());
    int earlier = initialised.getOrDefault(key, 0);
    initialised.put(key, earlier + 1);
    return earlier;
  }

  /** The JDK starts these when it first needs them, on any thread. */
  private static boolean isOfTheJdk(Thread thread) {
    String type = thread.getClass().getName();
    return type.startsWith("jdk.")
        || type.startsWith("sun.")
        || type.startsWith("java.util.logging.")
        || type.startsWith("java.util.concurrent.")
        || thread instanceof ForkJoinWorkerThread;
  }
}
