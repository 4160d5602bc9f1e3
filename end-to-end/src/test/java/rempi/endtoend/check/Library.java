package rempi.endtoend.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import rempi.endtoend.harness.Example;
import rempi.endtoend.ompi.OpenMpi;

/** Runs the small programs of {@code bugs} on three ranks. */
enum Library {
  MULTICORE,
  NIODEV,
  OPEN_MPI;

  List<Object> job(String program) throws IOException {
    if (this == OPEN_MPI) {
      return OpenMpi.job(3, "rempi.apps.ompi.bugs.Bugs " + program, 0);
    }
    String device = this == NIODEV ? "niodev" : "multicore";
    return List.of("mpjrun", Example.of("bugs.Bugs " + program).onRanks(device, 3));
  }

  /** As in {@code Deadlocks.sendRing(Deadlocks.java:17)}: the line that the program has marked. */
  String markedSite(String program) throws IOException {
    String folder =
        this == OPEN_MPI
            ? "ompi/src/main/java/rempi/apps/ompi/bugs"
            : "mpj/src/main/java/rempi/apps/bugs";
    for (String type : List.of("Deadlocks", "Collectives", "Messages")) {
      List<String> lines = Files.readAllLines(Path.of("../test-apps", folder, type + ".java"));
      boolean inside = false;
      for (int line = 0; line < lines.size(); line++) {
        inside |= lines.get(line).contains("void " + program + "(");
        if (inside && lines.get(line).endsWith("// here")) {
          return type + "." + program + "(" + type + ".java:" + (line + 1) + ")";
        }
      }
    }
    throw new AssertionError("No marked line in " + program);
  }
}
