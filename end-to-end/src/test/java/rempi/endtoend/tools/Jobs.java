package rempi.endtoend.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import rempi.cli.Installation;
import rempi.endtoend.harness.Example;
import rempi.endtoend.ompi.OpenMpi;

/** Launch lines on either library, and the source lines of the programs. */
final class Jobs {
  private Jobs() {}

  /** {@code library} is {@code ompi} or one of MPJ's devices. */
  static List<Object> of(String library, int ranks, String program) throws IOException {
    if (library.equals("ompi")) {
      return OpenMpi.job(ranks, "rempi.apps.ompi." + program, 1);
    }
    return List.of("mpjrun", Example.of(program).onRanks(library, ranks));
  }

  /** As in {@code (Triangle.java:20)}, for the first line of the program that has the text. */
  static String lineOf(String library, String program, String text) throws IOException {
    Path sources =
        Installation.bin()
            .resolveSibling(
                library.equals("ompi")
                    ? "test-apps/ompi/src/main/java/rempi/apps/ompi"
                    : "test-apps/mpj/src/main/java/rempi/apps");
    Path file = sources.resolve(program.replace('.', '/') + ".java");
    List<String> lines = Files.readAllLines(file);
    int index =
        lines.indexOf(lines.stream().filter(line -> line.contains(text)).findFirst().orElseThrow());
    return "(" + file.getFileName() + ":" + (index + 1) + ")";
  }
}
