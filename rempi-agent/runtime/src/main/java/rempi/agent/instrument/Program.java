package rempi.agent.instrument;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.CallSites;

/** Tells the classes whose values and threads are followed from the others in the JVM. */
public final class Program {
  private static final ClassLoader PLATFORM = ClassLoader.getPlatformClassLoader();

  /** Loggers, so that a new log line keeps a recording valid, and tools that share the JVM. */
  private static final List<String> BYSTANDERS =
      List.of(
          "org.apache.log4j.",
          "org.apache.logging.",
          "org.slf4j.",
          "ch.qos.logback.",
          "runtime.common.",
          "com.sun.tools.",
          "com.intellij.rt.",
          "org.jacoco.");

  private Program() {}

  /** Whether the loader is none of the JDK's own. */
  public static boolean mayUse(@Nullable ClassLoader loader) {
    return loader != null && loader != PLATFORM;
  }

  /** Takes a class's name with dots or with slashes. */
  public static boolean has(String type) {
    String className = type.replace('/', '.');
    return CallSites.isProgram(className) && !startsWithAny(className, BYSTANDERS);
  }

  public static boolean startsWithAny(String name, List<String> prefixes) {
    for (String prefix : prefixes) {
      if (name.startsWith(prefix)) {
        return true;
      }
    }
    return false;
  }
}
