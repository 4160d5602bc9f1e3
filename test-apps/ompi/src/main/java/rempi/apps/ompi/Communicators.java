package rempi.apps.ompi;

import java.util.Map;
import mpi.Comm;
import mpi.Intercomm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** The same race on each kind of communicator. */
final class Communicators {
  private Communicators() {}

  static void addTo(Map<String, Units.Case> cases) {
    cases.put("dup", trial -> race(trial, trial.world.dup()));
    cases.put("iDup", trial -> race(trial, completed(trial.world.iDup())));
    cases.put(
        "split", trial -> race(trial, trial.world.split(0, trial.rank == 0 ? -9 : -trial.rank)));
    cases.put("create", trial -> race(trial, trial.world.create(trial.world.getGroup())));
    cases.put(
        "createGroup", trial -> race(trial, trial.world.createGroup(trial.world.getGroup(), 5)));
    cases.put(
        "cart",
        trial ->
            race(trial, trial.world.createCart(new int[] {trial.size}, new boolean[1], false)));
    cases.put(
        "graph",
        trial ->
            race(
                trial,
                trial.world.createDistGraphAdjacent(new int[0], new int[0], MPI.INFO_NULL, false)));
    cases.put("intercomm", trial -> race(trial, firstAndRest(trial)));
    cases.put("merge", trial -> race(trial, firstAndRest(trial).merge(trial.rank > 0)));
  }

  private static void race(Trial trial, Comm comm) throws MPIException {
    for (int left = trial.feed(comm) ? 0 : trial.total; left > 0; left--) {
      trial.see(comm.recv(new int[3], 3, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG));
    }
    comm.free();
  }

  private static Comm completed(Comm comm) throws MPIException {
    comm.getRequest().waitFor();
    return comm;
  }

  private static Intercomm firstAndRest(Trial trial) throws MPIException {
    Intracomm side = trial.world.split(Math.min(trial.rank, 1), trial.rank);
    return trial.world.createIntercomm(side, 0, trial.rank == 0 ? 1 : 0, 9);
  }
}
