package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.ANY_TAG;
import static mpi.MPI.INT;

import java.util.SplittableRandom;
import mpi.MPIException;

/**
 * Each rank sends to itself and receives by wildcards. Nobody waits, so its time is all the cost of
 * a send and a receive. Argument: messages.
 */
public final class Solo {
  private static final int TAGS = 4;

  private Solo() {}

  public static void main(String[] args) throws MPIException {
    Example.run("solo", args, 1000, Solo::run);
  }

  private static long run(Trial trial, int messages) throws MPIException {
    var tags = new SplittableRandom(1);
    int[] value = new int[1];
    for (; value[0] < messages; value[0]++) {
      trial.world.send(value, 1, INT, trial.rank, tags.nextInt(TAGS));
      trial.see(trial.world.recv(value, 1, INT, ANY_SOURCE, ANY_TAG).getTag());
    }
    return messages;
  }
}
