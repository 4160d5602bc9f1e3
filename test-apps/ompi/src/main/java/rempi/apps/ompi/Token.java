package rempi.apps.ompi;

import java.util.SplittableRandom;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** One token hops between ranks, so causality fixes every order. Argument: hops. */
public final class Token {
  private Token() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    var trial = new Trial();
    Intracomm comm = trial.world.dup();
    var route = new SplittableRandom(trial.rank);
    int[] left = {args.length > 0 ? Integer.parseInt(args[0]) : 4000};
    for (boolean holds = trial.rank == 0; ; holds = false) {
      if (!holds) {
        trial.see(comm.recv(left, 1, MPI.INT, MPI.ANY_SOURCE, 0));
      }
      if (left[0]-- <= 0) {
        // The last lap goes round the ring, and tells everyone to stop.
        if (left[0] > -trial.size) {
          comm.send(left, 1, MPI.INT, (trial.rank + 1) % trial.size, 0);
        }
        break;
      }
      comm.send(left, 1, MPI.INT, (trial.rank + route.nextInt(1, trial.size)) % trial.size, 0);
    }
    trial.print("token");
    MPI.Finalize();
  }
}
