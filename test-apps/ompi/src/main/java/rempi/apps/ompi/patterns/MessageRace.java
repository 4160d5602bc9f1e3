package rempi.apps.ompi.patterns;

import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** In each round all ranks send to rank 0, whose last receives are wildcards. */
public final class MessageRace {
  private MessageRace() {}

  public static void main(String[] args) throws MPIException {
    Dial dial = Dial.of(MPI.Init(args));
    Intracomm world = MPI.COMM_WORLD;
    int senders = world.getSize() - 1;
    int[] word = new int[1];
    for (int round = 0; round < dial.rounds(); round++) {
      world.barrier();
      if (world.getRank() > 0) {
        world.send(word, 1, MPI.INT, 0, 0);
        continue;
      }
      for (int i = 0; i < senders; i++) {
        world.recv(word, 1, MPI.INT, dial.isWild(i, senders) ? MPI.ANY_SOURCE : i + 1, 0);
      }
    }
    MPI.Finalize();
  }
}
