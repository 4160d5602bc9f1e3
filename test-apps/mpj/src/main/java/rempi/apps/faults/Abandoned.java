package rempi.apps.faults;

import mpi.Intracomm;
import mpi.MPI;

/**
 * A wildcard receive that nobody waits for takes the first of two messages, so a named one gets the
 * second. Then rank 0 polls for a message that never comes, and prints how often.
 */
public final class Abandoned {
  private Abandoned() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    if (world.Rank() == 1) {
      world.Send(new int[] {1}, 0, 1, MPI.INT, 0, 0);
      world.Send(new int[] {2}, 0, 1, MPI.INT, 0, 0);
    } else if (world.Rank() == 0) {
      int[] second = new int[1];
      world.Irecv(new int[1], 0, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      world.Recv(second, 0, 1, MPI.INT, 1, 0);
      System.out.println("got message " + second[0]);
      for (long misses = 1; world.Iprobe(1, 0) == null; misses++) {
        if (misses % 100_000 == 0) {
          System.out.println("missed " + misses + " times");
        }
      }
    }
    MPI.Finalize();
  }
}
