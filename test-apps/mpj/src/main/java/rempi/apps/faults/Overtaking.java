package rempi.apps.faults;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import rempi.apps.Digest;
import rempi.apps.Jitter;

/**
 * Posts wildcard receives, then named ones. On hybdev the named ones overtake the wildcards, and
 * the wildcards each other, although MPI forbids it.
 */
public final class Overtaking {
  private static final int MESSAGES = 8;

  private Overtaking() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    var seen = new Digest();
    int senders = world.Size() - 1;
    int[] values = new int[senders * MESSAGES];
    var requests = new Request[values.length];
    for (int i = 0; i < values.length && world.Rank() == 0; i++) {
      int source = i < values.length - senders ? MPI.ANY_SOURCE : values.length - i;
      requests[i] = world.Irecv(values, i, 1, MPI.INT, source, 0);
    }
    world.Barrier();
    for (int i = 0; i < MESSAGES && world.Rank() != 0; i++) {
      jitter.pauseOneTimeIn(2);
      world.Send(new int[] {100 * world.Rank() + i}, 0, 1, MPI.INT, 0, 0);
    }
    if (world.Rank() == 0) {
      Request.Waitall(requests);
      seen.add(values);
    }
    seen.print("overtaking");
    MPI.Finalize();
  }
}
