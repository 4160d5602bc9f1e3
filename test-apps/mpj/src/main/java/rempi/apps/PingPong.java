package rempi.apps;

import java.util.Locale;
import mpi.Intracomm;
import mpi.MPI;

/** Times messages between ranks 0 and 1. Arguments: ints per message, round trips. */
public final class PingPong {
  private PingPong() {}

  public static void main(String[] args) {
    var sizes = new Sizes(MPI.Init(args));
    int[] message = new int[sizes.get(0, 1)];
    int trips = sizes.get(1, 2000);
    // The first half only warms up the compiler.
    bounce(message, trips);
    long start = System.nanoTime();
    bounce(message, trips);
    double micros = (System.nanoTime() - start) / 1000.0 / (2.0 * trips);
    if (MPI.COMM_WORLD.Rank() == 0) {
      System.out.printf(Locale.ROOT, "pingpong %.3f microseconds per message%n", micros);
    }
    MPI.Finalize();
  }

  private static void bounce(int[] message, int trips) {
    Intracomm world = MPI.COMM_WORLD;
    int rank = world.Rank();
    for (int trip = 0; trip < trips && rank < 2; trip++) {
      if (rank == 0) {
        world.Send(message, 0, message.length, MPI.INT, 1, 0);
      }
      world.Recv(message, 0, message.length, MPI.INT, MPI.ANY_SOURCE, 0);
      if (rank == 1) {
        world.Send(message, 0, message.length, MPI.INT, 0, 0);
      }
    }
  }
}
