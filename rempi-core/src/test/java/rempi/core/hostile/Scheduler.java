package rempi.core.hostile;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/** Runs one thing at a time, in a seeded order that starves some ranks and links. */
final class Scheduler {
  /** Unwinds a rank when the job is over. */
  static final class Stopped extends Error {}

  private final class Actor {
    final double weight = Math.pow(random.nextDouble(), 4) + 0.01;
    BooleanSupplier ready = () -> true;
    Runnable step;
  }

  private final Random random;
  private final List<Actor> actors = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private static final ThreadLocal<Actor> actorOfThread = new ThreadLocal<>();
  private static final ThreadLocal<Semaphore> turnOfThread = new ThreadLocal<>();
  private final Semaphore returned = new Semaphore(0);
  private final List<Throwable> failures = new ArrayList<>();

  Scheduler(long seed) {
    random = new Random(seed);
  }

  void addAction(BooleanSupplier ready, Runnable step) {
    Actor actor = new Actor();
    actor.ready = ready;
    actor.step = step;
    actors.add(actor);
  }

  void addRank(Runnable program) {
    Actor actor = new Actor();
    Semaphore turn = new Semaphore(0);
    actor.step =
        () -> {
          turn.release();
          returned.acquireUninterruptibly();
        };
    actors.add(actor);
    Thread thread = new Thread(() -> runRank(actor, turn, program));
    threads.add(thread);
    thread.start();
  }

  /** Lets others run, at least until the condition holds. */
  void await(BooleanSupplier condition) {
    actorOfThread.get().ready = condition;
    returned.release();
    awaitTurn();
  }

  /** Runs until nothing can, or for this many steps, which is a kill. Returns what ranks threw. */
  List<Throwable> run(int steps) throws InterruptedException {
    for (; steps > 0 && failures.isEmpty(); steps--) {
      List<Actor> ready = actors.stream().filter(actor -> actor.ready.getAsBoolean()).toList();
      if (ready.isEmpty()) {
        break;
      }
      double pick = random.nextDouble() * ready.stream().mapToDouble(actor -> actor.weight).sum();
      int chosen = 0;
      while (chosen + 1 < ready.size() && (pick -= ready.get(chosen).weight) > 0) {
        chosen++;
      }
      ready.get(chosen).step.run();
    }
    for (Thread thread : threads) {
      thread.interrupt();
      thread.join();
    }
    return failures;
  }

  private void runRank(Actor actor, Semaphore turn, Runnable program) {
    actorOfThread.set(actor);
    turnOfThread.set(turn);
    try {
      awaitTurn();
      program.run();
    } catch (Stopped e) {
      // The rank ends where it stands.
    } catch (RuntimeException | Error e) {
      failures.add(e);
    }
    actor.ready = () -> false;
    returned.release();
  }

  private void awaitTurn() {
    try {
      turnOfThread.get().acquire();
    } catch (InterruptedException e) {
      throw new Stopped();
    }
  }
}
