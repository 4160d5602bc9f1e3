package rempi.apps.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Status;
import rempi.apps.Digest;

/**
 * The shapes that public programs have. Rank 0 serves the others. It ends as many of them do: with
 * a listener in a receive, a send that nobody waits for, and an exit in place of Finalize.
 */
public final class Shapes {
  private static final int ROUNDS = 20;

  private interface Shape {
    void run() throws InterruptedException;
  }

  private final Intracomm world = MPI.COMM_WORLD;
  private final boolean serves = world.Rank() == 0;
  private final int requests = serves ? ROUNDS * (world.Size() - 1) : 0;
  private Digest digest = new Digest();
  private int tag;

  private Shapes() {}

  public static void main(String[] args) throws InterruptedException {
    MPI.Init(args);
    new Shapes().run();
  }

  private void run() throws InterruptedException {
    show("only a Random", () -> see(new Random().nextLong()));
    show("work per miss", this::workPerMiss);
    show("size, then data", this::sizeThenData);
    show("thread per message", this::threadPerMessage);
    show("dispatcher", this::dispatcher);
    show("timer", this::timer);
    Thread unusedListener = Crew.start(0, member -> receive(MPI.ANY_SOURCE));
    var unusedRequest = world.Isend(new int[1], 0, 1, MPI.INT, 0, tag + 1);
    world.Barrier();
    System.exit(0);
  }

  private void show(String name, Shape shape) throws InterruptedException {
    shape.run();
    digest.print(name);
    digest = new Digest();
    tag++;
  }

  private void workPerMiss() {
    for (int round = 0; round < ROUNDS && world.Rank() < 2; round++) {
      if (serves) {
        while (world.Iprobe(1, tag) == null) {
          see(round);
        }
        receive(1);
      } else {
        Stumble.maybe();
        send(round, 0);
      }
    }
  }

  private void sizeThenData() {
    for (int round = 0; round < ROUNDS && !serves; round++) {
      Stumble.maybe();
      send(world.Rank(), 0);
      world.Send(new int[world.Rank()], 0, world.Rank(), MPI.INT, 0, Short.MAX_VALUE);
    }
    int[] data = new int[world.Size()];
    for (int request = 0; request < requests; request++) {
      see(world.Probe(MPI.ANY_SOURCE, tag).source);
      see(receive(MPI.ANY_SOURCE).source);
      see(world.Recv(data, 0, data.length, MPI.INT, MPI.ANY_SOURCE, Short.MAX_VALUE).source);
    }
  }

  private void threadPerMessage() throws InterruptedException {
    ask();
    List<Thread> handlers = new ArrayList<>();
    for (int request = 0; request < requests; request++) {
      int source = receive(MPI.ANY_SOURCE).source;
      see(handlers.stream().filter(Thread::isAlive).count());
      handlers.add(Crew.start(source, this::answer));
    }
    for (Thread handler : handlers) {
      handler.join();
    }
  }

  private void dispatcher() throws InterruptedException {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    Thread dispatcher =
        Crew.start(
            0,
            member -> {
              for (int request = 0; request < requests; request++) {
                int source = receive(MPI.ANY_SOURCE).source;
                pool.execute(() -> answer(source));
              }
              pool.shutdown();
            });
    ask();
    dispatcher.join();
    see(pool.awaitTermination(1, TimeUnit.MINUTES) ? 1 : 0);
  }

  private void timer() throws InterruptedException {
    var timer = new Timer();
    var beats =
        new TimerTask() {
          private int left = serves ? 0 : ROUNDS;

          @Override
          public void run() {
            if (left-- > 0) {
              send(left, 0);
            } else {
              timer.cancel();
            }
          }
        };
    timer.scheduleAtFixedRate(beats, 0, 1);
    for (int request = 0; request < requests; request++) {
      see(receive(MPI.ANY_SOURCE).source);
    }
    world.Barrier();
  }

  private void ask() {
    for (int round = 0; round < ROUNDS && !serves; round++) {
      send(round, 0);
      receive(0);
    }
  }

  private void answer(int source) {
    Stumble.maybe();
    see(Thread.currentThread().getName().hashCode());
    send(source, source);
  }

  private void send(int value, int rank) {
    world.Send(new int[] {value}, 0, 1, MPI.INT, rank, tag);
  }

  private Status receive(int source) {
    return world.Recv(new int[1], 0, 1, MPI.INT, source, tag);
  }

  private synchronized void see(long value) {
    digest.add(value);
  }
}
