package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.ANY_TAG;
import static mpi.MPI.INT;

import java.util.Arrays;
import mpi.MPIException;
import mpi.Status;

/**
 * In each phase every rank asks every other for data, and serves requests and replies of unknown
 * length by a wildcard probe, as hypre's solvers do. Argument: phases.
 */
public final class Hypre {
  private static final int REQUEST = 1;
  private static final int REPLY = 2;

  private Hypre() {}

  public static void main(String[] args) throws MPIException {
    Example.run("hypre", args, 10, Hypre::run);
  }

  private static long run(Trial trial, int phases) throws MPIException {
    int received = 0;
    for (int phase = 0; phase < phases; phase++) {
      for (int step = 1; step < trial.size; step++) {
        trial.pause();
        int[] wanted = {1 + (phase + step) % 5};
        trial.world.bSend(wanted, 1, INT, (trial.rank + step) % trial.size, REQUEST);
      }
      for (int left = 2 * (trial.size - 1); left > 0; left--, received++) {
        Status next = trial.world.probe(ANY_SOURCE, ANY_TAG);
        int[] data = new int[next.getCount(INT)];
        trial.world.recv(data, data.length, INT, next.getSource(), next.getTag());
        trial.see(next.getSource());
        trial.see(data[0]);
        if (next.getTag() == REQUEST) {
          int[] reply = new int[data[0]];
          Arrays.fill(reply, received);
          trial.world.bSend(reply, reply.length, INT, next.getSource(), REPLY);
        }
      }
      trial.world.barrier();
    }
    return received;
  }
}
