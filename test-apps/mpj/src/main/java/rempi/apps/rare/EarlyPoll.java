package rempi.apps.rare;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/** Rank 0 looks once for an update that should long be there. Fails with exit status 3. */
public final class EarlyPoll {
  private EarlyPoll() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int[] update = new int[1];
    boolean missed = false;
    world.Barrier();
    if (world.Rank() == 0) {
      Request request = world.Irecv(update, 0, 1, MPI.INT, 1, 0);
      Work.take();
      missed = request.Test() == null;
      if (missed) {
        request.Wait();
      }
    } else if (world.Rank() == 1) {
      world.Send(update, 0, 1, MPI.INT, 0, 0);
    }
    MPI.Finalize();
    if (missed) {
      System.exit(3);
    }
  }
}
