package rempi.apps;

import mpi.MPI;
import mpi.Status;

/**
 * Rank 0 hands out tasks and adds up the results as they arrive. Floating-point addition is not
 * associative, so the sum depends on that order. Argument: tasks.
 */
public final class TaskFarm {
  private static final int NO_MORE = -1;

  private TaskFarm() {}

  public static void main(String[] args) {
    int tasks = new Sizes(MPI.Init(args)).get(0, 1800);
    var seen = new Digest();
    double sum = 0;
    MPI.COMM_WORLD.Barrier();
    if (MPI.COMM_WORLD.Rank() == 0) {
      sum = farmOut(tasks, seen);
    } else {
      work(tasks, seen);
    }
    seen.print("farm sum=" + sum);
    MPI.Finalize();
  }

  private static double farmOut(int tasks, Digest seen) {
    int next = 0;
    for (int worker = 1; worker < MPI.COMM_WORLD.Size(); worker++) {
      assign(worker, next < tasks ? next++ : NO_MORE);
    }
    double sum = 0;
    double[] result = new double[1];
    for (int done = 0; done < tasks; done++) {
      Status status = MPI.COMM_WORLD.Recv(result, 0, 1, MPI.DOUBLE, MPI.ANY_SOURCE, 0);
      seen.add(status);
      sum += result[0];
      assign(status.source, next < tasks ? next++ : NO_MORE);
    }
    return sum;
  }

  private static void assign(int worker, int task) {
    MPI.COMM_WORLD.Send(new int[] {task}, 0, 1, MPI.INT, worker, 0);
  }

  private static void work(int tasks, Digest seen) {
    var jitter = new Jitter(MPI.COMM_WORLD.Rank());
    int[] task = new int[1];
    while (true) {
      seen.add(MPI.COMM_WORLD.Recv(task, 0, 1, MPI.INT, 0, 0));
      seen.add(task);
      if (task[0] == NO_MORE) {
        return;
      }
      jitter.pauseOneTimeIn(4);
      MPI.COMM_WORLD.Send(new double[] {solve(task[0], tasks)}, 0, 1, MPI.DOUBLE, 0, 0);
    }
  }

  /** Large terms that cancel in pairs, and round off the small ones that arrive between them. */
  private static double solve(int task, int tasks) {
    double scale = StrictMath.pow(10, 16 - 12.0 * (task - task % 3) / tasks);
    return switch (task % 3) {
      case 0 -> scale;
      case 1 -> series(task);
      default -> -scale;
    };
  }

  /** Takes longer for some tasks than for others, so that workers overtake each other. */
  private static double series(int task) {
    double sum = 0;
    for (int term = 1; term <= 1 + task % 17 * 1000; term++) {
      sum += 1 / Math.sqrt(term + task);
    }
    return sum;
  }
}
