package rempi.apps.threads;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.locks.LockSupport;

/** Short pauses at random. They go through method handles, so a replay gets other ones. */
final class Stumble {
  private static final MethodHandle NOW =
      find(System.class, "nanoTime", MethodType.methodType(long.class));
  private static final MethodHandle PARK =
      find(LockSupport.class, "parkNanos", MethodType.methodType(void.class, long.class));

  private Stumble() {}

  static void maybe() {
    try {
      long dice = ((long) NOW.invokeExact() * 0x9E3779B97F4A7C15L) >>> 45;
      if (dice % 3 == 0) {
        PARK.invokeExact(dice);
      }
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static MethodHandle find(Class<?> owner, String name, MethodType type) {
    try {
      return MethodHandles.lookup().findStatic(owner, name, type);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }
}
