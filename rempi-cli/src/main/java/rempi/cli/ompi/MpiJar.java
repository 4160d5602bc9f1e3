package rempi.cli.ompi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import rempi.cli.Installation;

/**
 * The {@code mpi.jar} that the build made for this machine's Open MPI.
 *
 * @param libraryPath the folder of {@code libmpi_java.so}, which the jar loads
 */
public record MpiJar(Path path, Path libraryPath) {
  static final Path HOME = Installation.bin().resolveSibling("mpi-libraries/open-mpi");

  public static Optional<MpiJar> find() throws IOException {
    Path jar = HOME.resolve("target/mpi.jar");
    if (!Files.exists(jar)) {
      return Optional.empty();
    }
    String libraryPath = Files.readString(jar.resolveSibling("library-path")).strip();
    return Optional.of(new MpiJar(jar, Path.of(libraryPath)));
  }

  public static Path examplesJar() {
    return Installation.bin().resolveSibling("test-apps/ompi/target/ompi-examples.jar");
  }

  public static String howToGet() {
    return """
        There is no mpi.jar yet. It needs an Open MPI that has libmpi_java.so:
          Debian, Ubuntu:  sudo apt-get install openmpi-bin libopenmpi-dev
          From source:     ./configure --enable-mpi-java && make install
        With its ompi_info on the PATH, run this. It needs no root:
          (cd '%s' && mvn -q -Dquick -DskipTests package)
        That takes Open MPI's own mpi.jar, or compiles one from the source that apt offers.
        Without apt, unpack the source of the same version and set OMPI_SOURCE to its folder."""
        .formatted(Installation.bin().getParent());
  }

  public String howToUse() {
    return """
        Open MPI's Java bindings are ready:
          MPI_JAR='%s'
          javac -cp "$MPI_JAR" Main.java
          rempi_record mpirun -np 4 java -Djava.library.path='%s' -cp "$MPI_JAR":. Main"""
        .formatted(path, libraryPath);
  }
}
