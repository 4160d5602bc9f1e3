package rempi.apps.ompi.patterns;

import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;

/**
 * As in the solver AMG2013, each rank sends every other a request and answers theirs. The last
 * requests are found by wildcard probes, and the last replies are taken by wildcard receives.
 */
public final class Amg {
  private static final int REQUEST = 0;
  private static final int REPLY = 1;

  private Amg() {}

  public static void main(String[] args) throws MPIException {
    Dial dial = Dial.of(MPI.Init(args));
    for (int round = 0; round < dial.rounds(); round++) {
      MPI.COMM_WORLD.barrier();
      exchange(MPI.COMM_WORLD, dial);
    }
    MPI.Finalize();
  }

  private static void exchange(Intracomm world, Dial dial) throws MPIException {
    int peers = world.getSize() - 1;
    Request[] pending = new Request[3 * peers];
    for (int i = 0; i < peers; i++) {
      int source = dial.isWild(i, peers) ? MPI.ANY_SOURCE : peer(world, i);
      pending[i] = world.iRecv(MPI.newIntBuffer(1), 1, MPI.INT, source, REPLY);
      pending[peers + i] = world.iSend(MPI.newIntBuffer(1), 1, MPI.INT, peer(world, i), REQUEST);
    }
    for (int i = 0; i < peers; i++) {
      int source =
          world.probe(dial.isWild(i, peers) ? MPI.ANY_SOURCE : peer(world, i), REQUEST).getSource();
      world.recv(new int[1], 1, MPI.INT, source, REQUEST);
      pending[2 * peers + i] = world.iSend(MPI.newIntBuffer(1), 1, MPI.INT, source, REPLY);
    }
    Request.waitAll(pending);
  }

  private static int peer(Intracomm world, int index) throws MPIException {
    return (world.getRank() + 1 + index) % world.getSize();
  }
}
