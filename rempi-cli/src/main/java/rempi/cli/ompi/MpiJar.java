package rempi.cli.ompi;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import rempi.cli.Installation;

/**
 * The {@code mpi.jar} for this machine's Open MPI.
 *
 * @param libraryPath the folder of {@code libmpi_java.so}, which the jar loads
 */
public record MpiJar(Path path, Path libraryPath) {
  public static final String HOW_TO_GET =
      """
      Open MPI's Java bindings need an Open MPI that has libmpi_java.so:
        Debian, Ubuntu:  sudo apt-get install openmpi-bin libopenmpi-dev
        From source:     ./configure --enable-mpi-java && make install
      With its ompi_info on the PATH, run 'rempi open-mpi'. That needs no root.
      It takes Open MPI's own mpi.jar, or compiles one from the source that apt offers.
      Without apt, unpack the source of the same version and set OMPI_SOURCE to its folder.""";

  /** The one that was built last. */
  public static Optional<MpiJar> find() throws IOException {
    Path jar = folder().resolve("mpi.jar");
    if (!Files.exists(jar)) {
      return Optional.empty();
    }
    String libraryPath = Files.readString(jar.resolveSibling("library-path")).strip();
    return Optional.of(new MpiJar(jar, Path.of(libraryPath)));
  }

  /** Builds it unless it is up to date. Where that fails, the reason goes to standard error. */
  static Optional<MpiJar> build() throws IOException, InterruptedException {
    Process script =
        new ProcessBuilder(
                "sh",
                Installation.openMpi().resolve("build-mpi-jar.sh").toString(),
                folder().toString(),
                Path.of(System.getProperty("java.home"), "bin").toString())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.INHERIT)
            .start();
    return script.waitFor() == 0 ? find() : Optional.empty();
  }

  /** Only a checkout has it. */
  public static Path examplesJar() {
    return Installation.bin().resolveSibling("test-apps/ompi/target/ompi-examples.jar");
  }

  String howToUse() {
    return """
        Open MPI's Java bindings are ready:
          MPI_JAR='%s'
          javac -cp "$MPI_JAR" Main.java
          rempi_record mpirun -np 4 java -Djava.library.path='%s' -cp "$MPI_JAR":. Main"""
        .formatted(path, libraryPath);
  }

  private static Path folder() {
    if (Installation.isCheckout()) {
      return Installation.openMpi().resolve("target");
    }
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    // The JVM's own idea of the home folder ignores HOME, which containers and clusters set.
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache)).resolve("rempi/open-mpi");
  }
}
