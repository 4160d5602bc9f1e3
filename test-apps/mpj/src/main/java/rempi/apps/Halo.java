package rempi.apps;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import mpi.Status;

/**
 * Each rank of a ring trades a value with two neighbours on either side, and takes theirs as they
 * come. Argument: steps.
 */
public final class Halo {
  private static final int[] OFFSETS = {-2, -1, 1, 2};

  private Halo() {}

  public static void main(String[] args) {
    int steps = new Sizes(MPI.Init(args)).get(0, 40);
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    var seen = new Digest();
    double cell = world.Rank();
    double[] halo = new double[OFFSETS.length];
    var receives = new Request[OFFSETS.length];
    var sends = new Request[OFFSETS.length];
    for (int step = 0; step < steps; step++) {
      // A neighbour is at most one step ahead.
      int tag = step % 2;
      for (int i = 0; i < OFFSETS.length; i++) {
        receives[i] = world.Irecv(halo, i, 1, MPI.DOUBLE, MPI.ANY_SOURCE, tag);
      }
      jitter.pause();
      for (int i = 0; i < OFFSETS.length; i++) {
        int neighbour = Math.floorMod(world.Rank() + OFFSETS[i], world.Size());
        sends[i] = world.Isend(new double[] {cell}, 0, 1, MPI.DOUBLE, neighbour, tag);
      }
      Status[] arrivals = Request.Waitall(receives);
      for (int i = 0; i < OFFSETS.length; i++) {
        seen.add(arrivals[i]);
        cell += (halo[i] - cell) / 64;
      }
      Request.Waitall(sends);
    }
    seen.add(Double.doubleToLongBits(cell));
    seen.print("halo");
    MPI.Finalize();
  }
}
