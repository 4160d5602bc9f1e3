package rempi.cli.ompi;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import rempi.core.status.Verdict;

@Command(
    description =
        "Builds the mpi.jar that distributions leave out of Open MPI, and tells how to use it.",
    footer = "%nExample: javac -cp \"$(rempi open-mpi --jar)\" Main.java",
    mixinStandardHelpOptions = true)
public final class OpenMpiCommand implements Callable<Integer> {
  private static final int NO_JAR = 1;

  @Option(names = "--jar", description = "Print only the path of mpi.jar.")
  private boolean onlyPath;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<MpiJar> jar = MpiJar.build();
    if (jar.isEmpty()) {
      Verdict.say(MpiJar.HOW_TO_GET);
      return NO_JAR;
    }
    System.out.println(onlyPath ? jar.get().path() : jar.get().howToUse());
    return 0;
  }
}
