package rempi.cli;

import java.nio.file.Path;

/** Where the build put things. The scripts in {@code bin/} name the root in {@code rempi.home}. */
public final class Installation {
  private Installation() {}

  public static Path agentJar() {
    return home().resolve("rempi-agent/jar/target/rempi-agent.jar");
  }

  public static Path mpjHome() {
    return home().resolve("mpi-libraries/mpj-express/target/mpj-home");
  }

  public static Path examplesJar() {
    return home().resolve("test-apps/mpj/target/mpj-examples.jar");
  }

  public static Path bin() {
    return home().resolve("bin");
  }

  private static Path home() {
    String home = System.getProperty("rempi.home");
    if (home == null) {
      throw new IllegalStateException("rempi.home is not set: start this through a script in bin/");
    }
    return Path.of(home).toAbsolutePath().normalize();
  }
}
