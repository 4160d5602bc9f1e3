package rempi.core.hostile;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;

/**
 * Runs one thing at a time, in a seeded order that starves some ranks and links. The rank that
 * stops chooses who is next, which spares most switches of thread.
 */
final class Scheduler {
  /** Unwinds a rank when the job is over. */
  static final class Stopped extends Error {}

  private final class Actor {
    final double weight = Math.pow(random.nextDouble(), 4) + 0.01;
    final Semaphore turn = new Semaphore(0);
    BooleanSupplier ready = () -> true;

    /** Null for a rank. */
    Runnable action;
  }

  private final Random random;
  private final List<Actor> actors = new ArrayList<>();
  private final List<Thread> threads = new ArrayList<>();
  private final Semaphore over = new Semaphore(0);
  private final List<Throwable> failures = new ArrayList<>();
  private Actor running;
  private int stepsLeft;

  Scheduler(long seed) {
    random = new Random(seed);
  }

  void addAction(BooleanSupplier ready, Runnable action) {
    Actor actor = new Actor();
    actor.ready = ready;
    actor.action = action;
    actors.add(actor);
  }

  void addRank(Runnable program) {
    Actor actor = new Actor();
    actors.add(actor);
    Thread thread = new Thread(() -> runRank(actor, program));
    threads.add(thread);
    thread.start();
  }

  /** Lets others run, at least until the condition holds. */
  void await(BooleanSupplier condition) {
    Actor self = running;
    self.ready = condition;
    passTurn();
    awaitTurn(self);
  }

  /** Runs until nothing can, or for this many steps, which is a kill. Returns what ranks threw. */
  List<Throwable> run(int steps) throws InterruptedException {
    stepsLeft = steps;
    passTurn();
    over.acquire();
    stepsLeft = 0;
    for (Thread thread : threads) {
      thread.interrupt();
      thread.join();
    }
    return failures;
  }

  private void passTurn() {
    for (Actor next = choose(); next != null; next = choose()) {
      if (next.action == null) {
        running = next;
        next.turn.release();
        return;
      }
      next.action.run();
    }
    over.release();
  }

  private Actor choose() {
    if (stepsLeft == 0 || !failures.isEmpty()) {
      return null;
    }
    stepsLeft--;
    List<Actor> ready = new ArrayList<>(actors);
    ready.removeIf(actor -> !actor.ready.getAsBoolean());
    double pick = random.nextDouble() * ready.stream().mapToDouble(actor -> actor.weight).sum();
    int chosen = 0;
    while (chosen + 1 < ready.size() && (pick -= ready.get(chosen).weight) > 0) {
      chosen++;
    }
    return ready.isEmpty() ? null : ready.get(chosen);
  }

  private void runRank(Actor actor, Runnable program) {
    try {
      awaitTurn(actor);
      program.run();
    } catch (Stopped e) {
      // The rank ends where it stands.
    } catch (RuntimeException | Error e) {
      failures.add(e);
    }
    actor.ready = () -> false;
    passTurn();
  }

  private static void awaitTurn(Actor actor) {
    try {
      actor.turn.acquire();
    } catch (InterruptedException e) {
      throw new Stopped();
    }
  }
}
