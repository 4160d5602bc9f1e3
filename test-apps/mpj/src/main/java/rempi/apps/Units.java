package rempi.apps;

import java.util.List;
import mpi.MPI;
import rempi.apps.units.Cases;

/**
 * One small race per MPI feature, and one line of output for each. Arguments: the cases to run, by
 * name or by the start of it; all of them if there are none. Needs three ranks or more to vary.
 */
public final class Units {
  private Units() {}

  public static void main(String[] args) {
    Cases.run(List.of(MPI.Init(args)));
    MPI.Finalize();
  }
}
