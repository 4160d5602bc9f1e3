package rempi.apps.faults;

import mpi.Intracomm;
import mpi.MPI;
import mpi.Status;
import rempi.apps.Digest;

/**
 * Rounds of a race, with a change in one round if {@code -Dchange} names one, as if the program or
 * its input had been edited. Arguments: rounds, and the round that changes.
 */
public final class Drifting {
  private static final String CHANGE = System.getProperty("change", "");

  private Drifting() {}

  public static void main(String[] args) throws InterruptedException {
    String[] own = MPI.Init(args);
    int rounds = Integer.parseInt(own[0]);
    int changed = Integer.parseInt(own[1]);
    var seen = new Digest();
    for (int round = 0; round < rounds; round++) {
      String change = round == changed ? CHANGE : "";
      if (MPI.COMM_WORLD.Rank() == 0) {
        if (change.equals("return")) {
          return;
        }
        collect(change, seen);
      } else {
        contribute(MPI.COMM_WORLD.Rank() == 1 ? change : "");
      }
    }
    seen.print("drifting");
    MPI.Finalize();
    if (CHANGE.equals("encore")) {
      MPI.REQUEST_NULL.Wait();
    }
  }

  private static void collect(String change, Digest seen) {
    Intracomm world = MPI.COMM_WORLD;
    int[] value = new int[2];
    for (int peer = 1; peer < world.Size(); peer++) {
      if (change.equals("call")) {
        Status unused = world.Probe(MPI.ANY_SOURCE, 0);
      }
      seen.add(world.Recv(value, 0, 2, MPI.INT, MPI.ANY_SOURCE, change.equals("selector") ? 9 : 0));
    }
    for (int peer = 1; peer < world.Size(); peer++) {
      world.Send(value, 0, 0, MPI.INT, peer, 1);
    }
  }

  private static void contribute(String change) throws InterruptedException {
    Intracomm world = MPI.COMM_WORLD;
    switch (change) {
      case "slow" -> Thread.sleep(6_500);
      case "exit" -> System.exit(0);
      case "throw" -> throw new IllegalStateException("a new bug");
      default -> {}
    }
    int[] value = {change.equals("data") ? 1 : 0, 0};
    world.Send(value, 0, 1, MPI.INT, 0, change.equals("tag") ? 9 : 0);
    world.Recv(value, 0, change.equals("count") ? 2 : 1, MPI.INT, 0, 1);
  }
}
