package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.DOUBLE;
import static mpi.MPI.INT;

import mpi.MPIException;

/** Rank 0 hands out tasks of uneven length, each to whoever answers first. Argument: tasks. */
public final class TaskFarm {
  private static final int NO_MORE = -1;

  private TaskFarm() {}

  public static void main(String[] args) throws MPIException {
    Example.run(
        "farm", args, 300, (trial, tasks) -> trial.rank == 0 ? farmOut(trial, tasks) : work(trial));
  }

  private static long farmOut(Trial trial, int tasks) throws MPIException {
    int next = 0;
    for (int worker = 1; worker < trial.size; worker++) {
      assign(trial, worker, next < tasks ? next++ : NO_MORE);
    }
    double[] result = new double[1];
    for (int done = 0; done < tasks; done++) {
      int worker = trial.world.recv(result, 1, DOUBLE, ANY_SOURCE, 0).getSource();
      trial.see(worker);
      trial.see(Double.doubleToLongBits(result[0]));
      assign(trial, worker, next < tasks ? next++ : NO_MORE);
    }
    return tasks;
  }

  private static void assign(Trial trial, int worker, int task) throws MPIException {
    trial.world.send(new int[] {task}, 1, INT, worker, 0);
  }

  private static long work(Trial trial) throws MPIException {
    int[] task = new int[1];
    for (long received = 1; ; received++) {
      trial.world.recv(task, 1, INT, 0, 0);
      if (task[0] == NO_MORE) {
        return received;
      }
      trial.pause();
      trial.world.send(new double[] {series(task[0])}, 1, DOUBLE, 0, 0);
    }
  }

  private static double series(int task) {
    double sum = 0;
    for (int term = 1; term <= 1 + task % 17 * 100; term++) {
      sum += 1 / Math.sqrt(term + task);
    }
    return sum;
  }
}
