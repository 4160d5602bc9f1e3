package rempi.apps.ompi;

import mpi.MPI;
import mpi.MPIException;

/** Many to one: rank 0 takes messages as they come. Argument: messages per sender. */
public final class Race {
  private Race() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    int messages = args.length > 0 ? Integer.parseInt(args[0]) : 100;
    var trial = new Trial();
    int[] value = new int[1];
    trial.world.barrier();
    if (trial.rank == 0) {
      for (long left = (long) messages * (trial.size - 1); left > 0; left--) {
        trial.see(trial.world.recv(value, 1, MPI.INT, MPI.ANY_SOURCE, 0).getSource());
        trial.see(value[0]);
      }
    } else {
      for (; value[0] < messages; value[0]++) {
        trial.pause();
        trial.world.send(value, 1, MPI.INT, 0, 0);
      }
    }
    trial.print("race");
    MPI.Finalize();
  }
}
