package rempi.apps;

import java.util.Random;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/**
 * Leaves every kind of row in a recording. Stored recordings of it must replay in every release, so
 * its calls never change. For three ranks.
 */
public final class Golden {
  private static final int ROUNDS = 150;

  private static long seen;

  private Golden() {}

  public static void main(String[] args) throws InterruptedException {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int rank = world.Rank();
    Random random = new Random();
    see(System.nanoTime());
    passToken(world, rank, random);
    world.Barrier();
    int[] value = {random.nextInt()};
    for (int round = 0; round < 4 * ROUNDS; round++) {
      if (rank > 0) {
        world.Send(value, 0, 1, MPI.INT, 0, random.nextInt(3));
      } else {
        takeTwo(world, round / ROUNDS);
      }
    }
    Thread rival = new Thread(() -> count(2));
    rival.start();
    count(3);
    rival.join();
    long[] all = new long[3];
    world.Gather(new long[] {seen}, 0, 1, MPI.LONG, all, 0, 1, MPI.LONG, 0);
    if (rank == 0) {
      System.out.println("golden digest=" + (all[0] + all[1] + all[2]));
    }
    MPI.Finalize();
  }

  private static void passToken(Intracomm world, int rank, Random random) {
    int[] hops = {4 * ROUNDS};
    for (boolean holds = rank == 0; ; holds = false) {
      if (!holds) {
        see(world.Recv(hops, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0).source);
      }
      int left = hops[0]--;
      if (left > 0) {
        world.Send(hops, 0, 1, MPI.INT, (rank + 1 + random.nextInt(2)) % 3, 0);
        continue;
      }
      if (left > -2) {
        world.Send(hops, 0, 1, MPI.INT, (rank + 1) % 3, 0);
      }
      return;
    }
  }

  private static void takeTwo(Intracomm world, int way) {
    int[] value = new int[2];
    for (int i = 0; i < 2 && way < 3; i++) {
      while (way == 1 && world.Iprobe(MPI.ANY_SOURCE, MPI.ANY_TAG) == null) {
        see(-1);
      }
      int source = way == 2 ? world.Probe(MPI.ANY_SOURCE, MPI.ANY_TAG).source : MPI.ANY_SOURCE;
      see(world.Recv(value, 0, 1, MPI.INT, source, MPI.ANY_TAG).source);
    }
    if (way == 3) {
      Request[] both = {
        world.Irecv(value, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG),
        world.Irecv(value, 1, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG)
      };
      see(Request.Waitany(both).index);
      see(Request.Waitany(both).source);
    }
    see(value[0]);
  }

  private static void count(int step) {
    for (int i = 0; i < 20 * ROUNDS; i++) {
      see(step);
    }
  }

  private static synchronized void see(long outcome) {
    seen = 31 * seen + outcome;
  }
}
