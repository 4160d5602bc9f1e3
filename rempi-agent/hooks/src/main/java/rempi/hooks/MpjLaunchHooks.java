package rempi.hooks;

import java.io.IOException;
import java.lang.reflect.Method;
import org.jspecify.annotations.Nullable;

/** Called by MPJ Express's launcher and by its starters of ranks. */
public final class MpjLaunchHooks {
  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  public interface Listener {
    /** The arguments that starter.jar should act on, given those that it got. */
    String[] launchArguments(String[] arguments);

    /** starter.jar is about to start the JVM of the ranks. */
    void startingJvm(ProcessBuilder jvm);

    /** A starter of this class begins, with these arguments. */
    void startingRanks(Object starter, String[] arguments);

    void rankThreadStarted();

    void runMain(Method main, String[] arguments) throws ReflectiveOperationException;
  }

  private MpjLaunchHooks() {}

  public static String[] launchArguments(String[] arguments) {
    return listener.launchArguments(arguments);
  }

  public static Process start(ProcessBuilder jvm) throws IOException {
    listener.startingJvm(jvm);
    return jvm.start();
  }

  public static void startingRanks(Object starter, String[] arguments) {
    listener.startingRanks(starter, arguments);
  }

  public static void rankThreadStarted() {
    listener.rankThreadStarted();
  }

  /** Stands in for {@link Method#invoke}. */
  public static @Nullable Object invoke(Method main, @Nullable Object none, Object[] arguments)
      throws ReflectiveOperationException {
    listener.runMain(main, (String[]) arguments[0]);
    return null;
  }
}
