package rempi.apps.patterns;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;

/**
 * As in the solver AMG2013, each rank sends every other a request and answers theirs. The last
 * requests are found by wildcard probes, and the last replies are taken by wildcard receives.
 */
public final class Amg {
  private static final int REQUEST = 0;
  private static final int REPLY = 1;

  private Amg() {}

  public static void main(String[] args) {
    Dial dial = Dial.of(MPI.Init(args));
    for (int round = 0; round < dial.rounds(); round++) {
      MPI.COMM_WORLD.Barrier();
      exchange(MPI.COMM_WORLD, dial);
    }
    MPI.Finalize();
  }

  private static void exchange(Intracomm world, Dial dial) {
    int peers = world.Size() - 1;
    Request[] pending = new Request[3 * peers];
    for (int i = 0; i < peers; i++) {
      int source = dial.isWild(i, peers) ? MPI.ANY_SOURCE : peer(world, i);
      pending[i] = world.Irecv(new int[1], 0, 1, MPI.INT, source, REPLY);
      pending[peers + i] = world.Isend(new int[1], 0, 1, MPI.INT, peer(world, i), REQUEST);
    }
    for (int i = 0; i < peers; i++) {
      int source =
          world.Probe(dial.isWild(i, peers) ? MPI.ANY_SOURCE : peer(world, i), REQUEST).source;
      world.Recv(new int[1], 0, 1, MPI.INT, source, REQUEST);
      pending[2 * peers + i] = world.Isend(new int[1], 0, 1, MPI.INT, source, REPLY);
    }
    Request.Waitall(pending);
  }

  private static int peer(Intracomm world, int index) {
    return (world.Rank() + 1 + index) % world.Size();
  }
}
