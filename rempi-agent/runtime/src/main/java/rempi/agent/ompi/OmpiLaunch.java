package rempi.agent.ompi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Placement;

/** What mpirun and srun tell a process about its place, long before MPI.Init would. */
public final class OmpiLaunch {
  private static final List<String> LAUNCHERS =
      List.of("orterun", "orted", "prterun", "prted", "prte", "slurmstepd");

  private OmpiLaunch() {}

  /** Null if neither started this process. Slurm's variables are there under its mpirun too. */
  public static @Nullable Placement placement(Map<String, String> environment) {
    Placement given =
        of(environment.get("OMPI_COMM_WORLD_RANK"), environment.get("OMPI_COMM_WORLD_SIZE"));
    return given != null
        ? given
        : of(environment.get("SLURM_PROCID"), environment.get("SLURM_STEP_NUM_TASKS"));
  }

  /** Whether mpirun has started the job without the bindings. True on one rank at most. */
  public static boolean lacksJar() {
    return "0".equals(System.getenv("OMPI_COMM_WORLD_RANK"))
        && ClassLoader.getSystemResource("mpi/MPI.class") == null;
  }

  /** Whether a rank started this JVM, as a child or by spawn, so that its place is not its own. */
  public static boolean isOffspring() {
    if (System.getenv("OMPI_PARENT_PORT") != null) {
      return true;
    }
    for (Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
        ancestor.isPresent();
        ancestor = ancestor.get().parent()) {
      String command = ancestor.get().info().command().orElse("");
      String name = command.substring(command.lastIndexOf('/') + 1);
      if (name.isEmpty()
          || LAUNCHERS.contains(name)
          || name.startsWith("mpirun")
          || name.startsWith("mpiexec")) {
        return false;
      }
      if (name.equals("java")) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Placement of(@Nullable String rank, @Nullable String size) {
    return rank == null || size == null
        ? null
        : new Placement(Integer.parseInt(rank), 1, Integer.parseInt(size));
  }
}
