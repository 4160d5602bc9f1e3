package rempi.apps;

import mpi.MPI;

/** Prints the name of rank 0's host. */
public final class Whereabouts {
  private Whereabouts() {}

  public static void main(String[] args) {
    MPI.Init(args);
    if (MPI.COMM_WORLD.Rank() == 0) {
      System.out.println("host digest=" + MPI.Get_processor_name());
    }
    MPI.Finalize();
  }
}
