package rempi.apps.ompi;

import java.util.LinkedHashMap;
import java.util.Map;
import mpi.MPI;
import mpi.MPIException;

/**
 * One small race for each way to receive, with a line of output each. {@code -Dthreads=true} asks
 * for THREAD_MULTIPLE, and {@code -Derrors=true} for exceptions in place of aborts.
 */
public final class Units {
  interface Case {
    void run(Trial trial) throws MPIException;
  }

  private Units() {}

  public static void main(String[] args) throws MPIException {
    MPI.InitThread(args, Boolean.getBoolean("threads") ? MPI.THREAD_MULTIPLE : MPI.THREAD_SINGLE);
    if (Boolean.getBoolean("errors")) {
      MPI.COMM_WORLD.setErrhandler(MPI.ERRORS_RETURN);
    }
    Map<String, Case> cases = new LinkedHashMap<>();
    Receives.addTo(cases);
    Completions.addTo(cases);
    Lifetimes.addTo(cases);
    Communicators.addTo(cases);
    for (Map.Entry<String, Case> each : cases.entrySet()) {
      var trial = new Trial();
      trial.world.barrier();
      each.getValue().run(trial);
      trial.print(each.getKey());
    }
    MPI.Finalize();
  }
}
