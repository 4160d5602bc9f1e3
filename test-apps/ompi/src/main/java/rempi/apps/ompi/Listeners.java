package rempi.apps.ompi;

import mpi.MPI;
import mpi.MPIException;
import mpi.Status;

/** THREAD_MULTIPLE: two threads of each rank make the same calls, and race for the same queue. */
public final class Listeners {
  private Listeners() {}

  public static void main(String[] args) throws MPIException, InterruptedException {
    MPI.InitThread(args, MPI.THREAD_MULTIPLE);
    Trial[] trials = {new Trial(), new Trial()};
    trials[0].world.barrier();
    var other = new Thread(() -> work(trials[1], 1));
    other.start();
    work(trials[0], 0);
    other.join();
    trials[0].print("main");
    trials[1].print("other");
    MPI.Finalize();
  }

  private static void work(Trial trial, int thread) {
    try {
      int[] value = {thread};
      for (int left = trial.rank == 0 ? trial.total : Trial.ROUNDS; left > 0; left--) {
        trial.pause();
        if (trial.rank > 0) {
          trial.world.send(value, 1, MPI.INT, 0, 0);
        } else {
          Status probed = left % 2 == 0 ? trial.world.iProbe(MPI.ANY_SOURCE, 0) : null;
          trial.see(probed);
          trial.see(trial.world.recv(value, 1, MPI.INT, MPI.ANY_SOURCE, 0));
          trial.see(value[0]);
        }
      }
    } catch (MPIException e) {
      throw new IllegalStateException(e);
    }
  }
}
