package rempi.endtoend.programs;

import mpi.MPI;

/** On niodev, rank 1 exits with the given status while the others go into {@code MPI.Init}. */
public final class ExitsBeforeInit {
  private ExitsBeforeInit() {}

  public static void main(String[] args) {
    if (args[0].equals("1")) {
      System.exit(Integer.parseInt(args[3]));
    }
    MPI.Init(args);
    MPI.Finalize();
  }
}
