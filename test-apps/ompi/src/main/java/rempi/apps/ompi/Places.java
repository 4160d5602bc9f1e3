package rempi.apps.ompi;

import mpi.Comm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;

/** A race whose result also depends on where and when it runs. */
public final class Places {
  private Places() {}

  public static void main(String[] args) throws MPIException {
    MPI.Init(args);
    var trial = new Trial();
    Intracomm host = trial.world.splitType(Comm.TYPE_SHARED, -trial.rank, MPI.INFO_NULL);
    System.out.println(
        "rank "
            + trial.rank
            + " is "
            + host.getRank()
            + " of "
            + host.getSize()
            + " on "
            + MPI.getProcessorName());
    int[] leader = {MPI.getProcessorName().hashCode() + trial.rank};
    host.bcast(leader, 1, MPI.INT, 0);
    host.free();
    trial.see(leader[0]);
    trial.see(Double.doubleToLongBits(MPI.wtime()));
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left--) {
      trial.see(trial.world.recv(new int[3], 3, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG));
    }
    trial.print("places");
    MPI.Finalize();
  }
}
