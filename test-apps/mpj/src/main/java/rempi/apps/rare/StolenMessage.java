package rempi.apps.rare;

import mpi.Intracomm;
import mpi.MPI;

/**
 * A wildcard meant for rank 1's message can take rank 2's, for which the next receive then waits.
 * Fails by deadlock. Three ranks or more.
 */
public final class StolenMessage {
  private StolenMessage() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int[] word = new int[1];
    world.Barrier();
    if (world.Rank() == 0) {
      world.Recv(word, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      world.Recv(word, 0, 1, MPI.INT, 2, 0);
    } else if (world.Rank() <= 2) {
      if (world.Rank() == 2) {
        Work.take();
      }
      world.Send(word, 0, 1, MPI.INT, 0, 0);
    }
    MPI.Finalize();
  }
}
