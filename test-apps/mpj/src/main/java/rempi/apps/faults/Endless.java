package rempi.apps.faults;

import java.util.concurrent.locks.LockSupport;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import mpi.Status;
import rempi.apps.Jitter;

/** A task farm that runs until it is killed. Every rank prints each outcome as it sees it. */
public final class Endless {
  private Endless() {}

  public static void main(String[] args) {
    MPI.Init(args);
    Intracomm world = MPI.COMM_WORLD;
    var jitter = new Jitter(world.Rank());
    int[] task = new int[1];
    world.Barrier();
    for (int round = 0; ; round++) {
      if (world.Rank() == 0) {
        int worker = receive(task, round).source;
        task[0] = round;
        world.Send(task, 0, 1, MPI.INT, worker, round % 5);
      } else {
        jitter.pauseOneTimeIn(4);
        world.Send(task, 0, 1, MPI.INT, 0, 0);
        Status unused = receive(task, round);
      }
    }
  }

  private static Status receive(int[] task, int round) {
    Intracomm world = MPI.COMM_WORLD;
    long misses = 0;
    Status status;
    if (round % 16 == 0) {
      Request request = world.Irecv(task, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
      for (; (status = request.Test()) == null; misses++) {
        LockSupport.parkNanos(1);
      }
    } else {
      for (; round % 16 == 8 && world.Iprobe(MPI.ANY_SOURCE, MPI.ANY_TAG) == null; misses++) {
        LockSupport.parkNanos(1);
      }
      status = world.Recv(task, 0, 1, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
    }
    // One write, so that the lines of different ranks do not mix.
    System.out.print(
        "rank "
            + world.Rank()
            + " got "
            + task[0]
            + " from "
            + status.source
            + " after "
            + misses
            + "\n");
    return status;
  }
}
