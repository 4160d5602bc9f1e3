package rempi.hooks;

import java.lang.instrument.Instrumentation;
import java.net.JarURLConnection;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Objects;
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
        Objects.requireNonNull(ClassLoader.getSystemResource("private/rempi/agent/Agent.class"));
    URI jar = ((JarURLConnection) self.openConnection()).getJarFileURL().toURI();
    URL[] classes = {URI.create("jar:" + jar + "!/private/").toURL()};
    ClassLoader loader = new URLClassLoader("rempi", classes, ClassLoader.getPlatformClassLoader());
    loader
        .loadClass("rempi.agent.Agent")
        .getMethod("start", Path.class, Instrumentation.class)
        .invoke(null, Path.of(jar), instrumentation);
  }
}
