package rempi.apps.faults;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import rempi.api.Ranks;
import rempi.apps.Jitter;

/** Rank 2 dies in the middle of a race. The others notice, in each kind of call, and finish. */
public final class Survivors {
  private Survivors() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    int rank = world.Rank();
    int[] value = new int[1];
    var jitter = new Jitter(rank);
    for (int i = 0; rank > 0 && i < 20; i++) {
      jitter.pauseOneTimeIn(2);
      world.Send(value, 0, 1, MPI.INT, 0, 0);
    }
    if (rank == 2) {
      throw new IllegalStateException("the bug");
    }
    long order = 0;
    for (int i = 0; rank == 0 && i < 20 * (world.Size() - 1); i++) {
      order = 31 * order + world.Recv(value, 0, 1, MPI.INT, MPI.ANY_SOURCE, 0).source;
    }
    StringBuilder seen = new StringBuilder();
    attempt(seen, "Barrier", world::Barrier);
    if (rank == 0) {
      attempt(seen, "Recv", () -> world.Recv(value, 0, 1, MPI.INT, 2, 0));
      attempt(seen, "Ssend", () -> world.Ssend(value, 0, 1, MPI.INT, 2, 0));
      attempt(seen, "Probe", () -> world.Probe(2, 0));
      attempt(
          seen,
          "Waitany",
          () -> Request.Waitany(new Request[] {world.Irecv(value, 0, 1, MPI.INT, 2, 0)}));
      attempt(seen, "living", () -> world.Recv(value, 0, 1, MPI.INT, 1, 1));
      System.out.println(Ranks.states() + " digest=" + order + seen);
    } else if (rank == 1) {
      world.Send(value, 0, 1, MPI.INT, 0, 1);
    }
    MPI.Finalize();
  }

  private static void attempt(StringBuilder seen, String name, Runnable call) {
    try {
      call.run();
      seen.append(", ").append(name).append(" returned");
    } catch (RuntimeException e) {
      boolean named = String.valueOf(e.getMessage()).contains("Rank 2 has failed");
      seen.append(", ").append(name).append(named ? " named rank 2" : " threw " + e);
    }
  }
}
