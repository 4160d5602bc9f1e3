package rempi.agent.instrument;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;

/** One reason to rewrite classes. */
public interface Instrumenter {
  /**
   * Returns a visitor in front of {@code next}, or {@code next} itself to leave the class alone.
   *
   * @param loader null for the JDK's core
   */
  ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next);

  /** A quick test by name, before the class is parsed. */
  boolean mayConcern(@Nullable ClassLoader loader, String name);

  /** Those of its classes that the JVM may have loaded before any agent. */
  default List<Class<?>> loadedEarly() throws ClassNotFoundException {
    return List.of();
  }

  /** Whether its visitors give {@code visitMaxs} enough room, which spares ASM counting that. */
  default boolean sizesStacks() {
    return false;
  }

  /** Whether a run would be recorded wrongly if this could not rewrite a class. */
  default boolean isEssential() {
    return true;
  }

  /** This class stays without what an instrumenter that is not essential would have added. */
  default void missed(String className) {}
}
