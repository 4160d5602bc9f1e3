package rempi.apps.rare;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/**
 * After many steps without a race, rank 0 takes the first request that completes for the quick
 * rank's. Fails with an exception. Three ranks or more.
 */
public final class FirstDone {
  private static final int STEPS = 200;

  private FirstDone() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    for (int step = 0; step < STEPS; step++) {
      world.Allreduce(new int[1], 0, new int[1], 0, 1, MPI.INT, MPI.SUM);
    }
    if (world.Rank() == 0) {
      Request[] results = {
        world.Irecv(new int[1], 0, 1, MPI.INT, 1, 0), world.Irecv(new int[1], 0, 1, MPI.INT, 2, 0)
      };
      int first = Request.Waitany(results).index;
      results[1 - first].Wait();
      if (first != 0) {
        throw new IllegalStateException("The slow rank was done first");
      }
    } else if (world.Rank() <= 2) {
      if (world.Rank() == 2) {
        Work.take();
      }
      world.Send(new int[1], 0, 1, MPI.INT, 0, 0);
    }
    MPI.Finalize();
  }
}
