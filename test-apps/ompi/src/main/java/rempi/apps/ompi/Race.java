package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.INT;

import mpi.MPIException;

/** Many to one: rank 0 takes messages as they come. Argument: messages per sender. */
public final class Race {
  private Race() {}

  public static void main(String[] args) throws MPIException {
    Example.run("race", args, 100, Race::run);
  }

  private static long run(Trial trial, int each) throws MPIException {
    int[] value = new int[1];
    if (trial.rank > 0) {
      for (; value[0] < each; value[0]++) {
        trial.pause();
        trial.world.send(value, 1, INT, 0, 0);
      }
      return 0;
    }
    long messages = (long) each * (trial.size - 1);
    for (long left = messages; left > 0; left--) {
      trial.see(trial.world.recv(value, 1, INT, ANY_SOURCE, 0).getSource());
      trial.see(value[0]);
    }
    return messages;
  }
}
