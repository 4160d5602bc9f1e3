package rempi.apps.rare;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/**
 * Rank 1 sends rank 0 a table, and then lets rank 2 send a query about it. The table is always sent
 * first, but MPI orders messages only per sender. Fails with an exception. Three ranks or more.
 */
public final class Triangle {
  private Triangle() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int[] word = new int[1];
    world.Barrier();
    if (world.Rank() == 0) {
      int first = world.Recv(word, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0).source;
      world.Recv(word, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      if (first != 1) {
        throw new IllegalStateException("A query came before the table");
      }
    } else if (world.Rank() == 1) {
      Request table = world.Isend(new int[1], 0, 1, MPI.INT, 0, 0);
      Work.take();
      world.Send(word, 0, 1, MPI.INT, 2, 0);
      table.Wait();
    } else if (world.Rank() == 2) {
      world.Recv(word, 0, 1, MPI.INT, 1, 0);
      world.Send(word, 0, 1, MPI.INT, 0, 0);
    }
    MPI.Finalize();
  }
}
