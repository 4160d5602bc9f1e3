package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.DOUBLE;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;

/**
 * Each rank of a ring trades a value with two neighbours on either side, and takes theirs as they
 * come. Argument: steps.
 */
public final class Halo {
  private static final int[] OFFSETS = {-2, -1, 1, 2};

  private Halo() {}

  public static void main(String[] args) throws MPIException {
    Example.run("halo", args, 40, Halo::run);
  }

  private static long run(Trial trial, int steps) throws MPIException {
    double[] cell = {trial.rank};
    var halo = new DoubleBuffer[OFFSETS.length];
    Arrays.setAll(halo, i -> MPI.newDoubleBuffer(1));
    var receives = new Request[OFFSETS.length];
    for (int step = 0; step < steps; step++) {
      // A neighbour is at most one step ahead.
      int tag = step % 2;
      for (int i = 0; i < OFFSETS.length; i++) {
        receives[i] = trial.world.iRecv(halo[i], 1, DOUBLE, ANY_SOURCE, tag);
      }
      trial.pause();
      for (int offset : OFFSETS) {
        trial.world.send(cell, 1, DOUBLE, Math.floorMod(trial.rank + offset, trial.size), tag);
      }
      Status[] arrivals = Request.waitAllStatus(receives);
      for (int i = 0; i < OFFSETS.length; i++) {
        trial.see(arrivals[i].getSource());
        cell[0] += (halo[i].get(0) - cell[0]) / 64;
      }
    }
    trial.see(Double.doubleToLongBits(cell[0]));
    return (long) steps * OFFSETS.length;
  }
}
