package rempi.cli;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Where things are, in the archive or a checkout. The scripts in {@code bin/} name the root in
 * {@code rempi.home}.
 */
public final class Installation {
  private Installation() {}

  public static Path agentJar() {
    return locate("lib", "rempi-agent/jar/target").resolve("rempi-agent.jar");
  }

  public static Path mpjHome() {
    return locate("lib/mpj-express", "mpi-libraries/mpj-express/target/mpj-home");
  }

  public static Path examplesJar() {
    return locate("examples", "test-apps/mpj/target").resolve("mpj-examples.jar");
  }

  public static Path bin() {
    return home().resolve("bin");
  }

  /** Holds the script that builds Open MPI's jar. */
  public static Path openMpi() {
    return locate("lib/open-mpi", "mpi-libraries/open-mpi");
  }

  /** If not, this is the unpacked archive, which may be read-only. */
  public static boolean isCheckout() {
    return Files.exists(home().resolve("pom.xml"));
  }

  private static Path locate(String inArchive, String inCheckout) {
    return home().resolve(isCheckout() ? inCheckout : inArchive);
  }

  private static Path home() {
    String home = System.getProperty("rempi.home");
    if (home == null) {
      throw new IllegalStateException("rempi.home is not set: start this through a script in bin/");
    }
    return Path.of(home).toAbsolutePath().normalize();
  }
}
