package rempi.endtoend.ompi;

import java.io.IOException;
import java.util.List;
import org.opentest4j.TestAbortedException;
import rempi.cli.ompi.MpiJar;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Running;

/** Command lines for the programs of {@code test-apps/ompi}. */
public final class OpenMpi {
  static final boolean IS_ROOT = System.getProperty("user.name").equals("root");

  /** For any launch: more ranks than cores, and no probing for fabrics that are not there. */
  static final List<String> MPIRUN =
      words(
          "mpirun --oversubscribe --mca mpi_yield_when_idle 1 --mca pml ob1"
              + (IS_ROOT ? " --allow-run-as-root" : ""));

  private OpenMpi() {}

  /** The program is given as in {@code "-Dthreads=true Units"} or {@code "Mishap throw"}. */
  public static List<Object> job(int ranks, String program, int jitter) throws IOException {
    return List.of(onThisHost(ranks), java(program, jitter));
  }

  static List<String> onThisHost(int ranks) {
    return words(
        String.join(" ", MPIRUN)
            + " --mca btl self,vader --mca oob_tcp_if_include lo -np "
            + ranks);
  }

  static MpiJar requireJar() throws IOException {
    return MpiJar.find().orElseThrow(() -> skip(MpiJar.HOW_TO_GET));
  }

  static List<Object> java(String program, int jitter) throws IOException {
    MpiJar jar = requireJar();
    return List.of(
        "java",
        Example.QUICK_JVM,
        "-Djitter=" + jitter,
        "-Djava.library.path=" + jar.libraryPath(),
        "-cp",
        jar.path() + ":" + MpiJar.examplesJar(),
        words(program.replaceFirst("(?<=^| )(?=[A-Z])", "rempi.apps.ompi.")));
  }

  static List<ProcessHandle> ranksOf(Running job) {
    return job.descendants().stream()
        .filter(process -> process.info().command().orElse("").endsWith("/java"))
        .toList();
  }

  /** Says why a test cannot run here. Where every test must, as in CI, it fails. */
  static TestAbortedException skip(String reason) {
    if (Boolean.getBoolean("rempi.skipNothing")) {
      throw new AssertionError(reason);
    }
    System.err.println("Skipped. " + reason);
    return new TestAbortedException(reason);
  }

  public static List<String> words(String line) {
    return List.of(line.split(" ", -1));
  }
}
