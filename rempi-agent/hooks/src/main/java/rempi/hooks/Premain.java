package rempi.hooks;

import java.lang.instrument.Instrumentation;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.Path;
import java.util.Objects;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Starts the agent in a class loader of its own, so that it and the program never see each other.
 */
public final class Premain {
  private static boolean started;

  private Premain() {}

  public static void premain(@Nullable String arguments, Instrumentation instrumentation)
      throws Exception {
    // A launcher and a launch line may both name the agent.
    if (started) {
      return;
    }
    started = true;
    if (Premain.class.getClassLoader() != null) {
      System.err.println("rempi: The agent's jar must keep the name rempi-agent.jar.");
      System.exit(2);
    }
    URL self =
        Objects.requireNonNull(
            ClassLoader.getSystemResource(PrivateLoader.FOLDER + "rempi/agent/Agent.class"));
    Path jar = Path.of(((JarURLConnection) self.openConnection()).getJarFileURL().toURI());
    new PrivateLoader(new ZipFile(jar.toFile()))
        .loadClass("rempi.agent.Agent")
        .getMethod("start", Path.class, Instrumentation.class)
        .invoke(null, jar, instrumentation);
  }
}
