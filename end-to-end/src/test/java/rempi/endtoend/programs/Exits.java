package rempi.endtoend.programs;

import java.util.concurrent.locks.LockSupport;
import mpi.MPI;

/** Rank r exits with the r-th argument as its status, or waits for ever if that is "hang". */
public final class Exits {
  private Exits() {}

  public static void main(String[] args) {
    String[] fates = MPI.Init(args);
    String fate = fates[MPI.COMM_WORLD.Rank()];
    MPI.COMM_WORLD.Barrier();
    System.out.println("started");
    while (fate.equals("hang")) {
      LockSupport.park();
    }
    System.exit(Integer.parseInt(fate));
  }
}
