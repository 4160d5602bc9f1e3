package rempi.apps.units;

import java.util.Arrays;
import mpi.Comm;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;

/** Races on communicators other than the world. */
final class Communicators {
  private Communicators() {}

  /** The order is reversed, so that no rank has the number it has in the world. */
  static void split(Trial trial) {
    race(trial, trial.world.Split(0, trial.senders - trial.rank));
  }

  static void cloned(Trial trial) {
    race(trial, (Comm) trial.world.clone());
  }

  static void cartesian(Trial trial) {
    race(
        trial, trial.world.Create_cart(new int[] {trial.senders + 1}, new boolean[] {true}, false));
  }

  static void graph(Trial trial) {
    int size = trial.senders + 1;
    int[] index = new int[size];
    int[] edges = new int[size];
    Arrays.setAll(index, node -> node + 1);
    Arrays.setAll(edges, node -> (node + 1) % size);
    race(trial, trial.world.Create_graph(index, edges, false));
  }

  /** Rank 0 is one group, and the senders are the other. */
  static void inter(Trial trial) {
    int side = trial.rank == 0 ? 0 : 1;
    Intracomm group = trial.world.Split(side, trial.rank);
    Intercomm inter = trial.world.Create_intercomm(group, 0, 1 - side, 99);
    trial.race(
        round -> inter.Send(trial.message(round), 0, 1, MPI.INT, 0, Trial.TAG),
        () -> trial.receive(inter, MPI.ANY_SOURCE, Trial.TAG));
  }

  private static void race(Trial trial, Comm comm) {
    int[] receiver = {comm.Rank()};
    trial.world.Bcast(receiver, 0, 1, MPI.INT, 0);
    trial.race(
        round -> comm.Send(trial.message(round), 0, 1, MPI.INT, receiver[0], Trial.TAG),
        () -> trial.receive(comm, MPI.ANY_SOURCE, Trial.TAG));
  }
}
