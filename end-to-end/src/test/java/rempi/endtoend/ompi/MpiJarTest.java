package rempi.endtoend.ompi;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.cli.Installation;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** What a user is told whose distribution has no mpi.jar. */
class MpiJarTest {
  private static final String PROGRAM =
      """
      public class Main {
        public static void main(String[] args) throws Exception {
          mpi.MPI.Init(args);
          System.out.println("size " + mpi.MPI.COMM_WORLD.getSize());
          mpi.MPI.Finalize();
        }
      }""";

  @TempDir Path folder;

  @Test
  void aJobWithoutItPointsToLinesThatWork() throws Exception {
    OpenMpi.requireJar();
    Files.writeString(folder.resolve("Main.java"), PROGRAM);
    var terminal = new Terminal(folder);
    String advice = terminal.run("rempi", "open-mpi").assertStatus(0).out();
    String lines =
        advice
            .substring(advice.indexOf('\n'))
            .replace("mpirun -np 4", String.join(" ", OpenMpi.onThisHost(2)));
    assertThat(terminal.run("sh", "-ec", lines).assertStatus(0).out()).contains("size 2");

    Outcome without = terminal.run("rempi_record", OpenMpi.onThisHost(1), "java", "Main");
    assertThat(without.assertStatus(93).err()).contains("no mpi.jar", "rempi open-mpi");
  }

  @Test
  void theBuildGoesOnWithoutOpenMpiAndSaysWhy() throws Exception {
    Path tools = Files.createDirectory(folder.resolve("tools"));
    for (String tool : new String[] {"mkdir", "rm"}) {
      Files.copy(Path.of("/bin", tool), tools.resolve(tool));
    }
    Path script = Installation.openMpi().resolve("build-mpi-jar.sh");
    Outcome build = new Terminal(folder).run("PATH=" + tools, "/bin/sh", script, "target", "jdk");
    assertThat(build.assertStatus(0).err()).contains("Open MPI is not installed");
    assertThat(folder.resolve("target/mpi.jar")).doesNotExist();
  }
}
