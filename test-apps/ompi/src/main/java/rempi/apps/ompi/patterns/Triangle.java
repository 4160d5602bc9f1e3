package rempi.apps.ompi.patterns;

import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/**
 * Rank 1 sends rank 0 a table, and then lets rank 2 send a query about it. The table is always sent
 * first, but MPI orders messages only per sender. Fails with an exception. Three ranks or more.
 */
public final class Triangle {
  private Triangle() {}

  public static void main(String[] args) throws MPIException, InterruptedException {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int[] word = new int[1];
    world.barrier();
    if (world.getRank() == 0) {
      int first = world.recv(word, 1, MPI.INT, MPI.ANY_SOURCE, 0).getSource();
      world.recv(word, 1, MPI.INT, MPI.ANY_SOURCE, 0);
      if (first != 1) {
        throw new IllegalStateException("A query came before the table");
      }
    } else if (world.getRank() == 1) {
      Request table = world.iSend(MPI.newIntBuffer(1), 1, MPI.INT, 0, 0);
      Thread.sleep(Integer.getInteger("work", 50));
      world.send(word, 1, MPI.INT, 2, 0);
      table.waitFor();
    } else if (world.getRank() == 2) {
      world.recv(word, 1, MPI.INT, 1, 0);
      world.send(word, 1, MPI.INT, 0, 0);
    }
    MPI.Finalize();
  }
}
