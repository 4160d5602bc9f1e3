package rempi.endtoend.programs;

import java.nio.file.Path;
import java.util.List;
import mpi.MPI;

/** Prints what the launcher gave it. */
public final class Echo {
  private Echo() {}

  public static void main(String[] args) {
    List<String> arguments = List.of(MPI.Init(args));
    if (MPI.COMM_WORLD.Rank() == 0) {
      System.out.println(
          "ranks="
              + MPI.COMM_WORLD.Size()
              + " arguments="
              + arguments
              + " greeting="
              + System.getProperty("greeting")
              + " folder="
              + Path.of("").toAbsolutePath().getFileName());
    }
    MPI.Finalize();
  }
}
