package rempi.hooks;

import org.jspecify.annotations.Nullable;

/** Called around code that any thread may come to run, which therefore counts as its own thread. */
public final class StrandHooks {
  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  public interface Listener {
    /** Returns the number to put into a default name for threads. */
    int number(int actual);

    /** Returns what the task must keep, to be known by when it runs. */
    @Nullable Object taskCreated(Object task);

    void beginTask(@Nullable Object origin);

    void beginCompletion(@Nullable Object origin);

    void beginInitialiser(String type);

    /** Begins work of the JDK's own, which is no part of any rank. */
    void beginUnfollowed();

    void end();
  }

  private StrandHooks() {}

  public static int number(int actual) {
    return listener.number(actual);
  }

  public static @Nullable Object taskCreated(Object task) {
    return listener.taskCreated(task);
  }

  public static void beginTask(@Nullable Object origin) {
    listener.beginTask(origin);
  }

  public static void beginCompletion(@Nullable Object origin) {
    listener.beginCompletion(origin);
  }

  public static void beginInitialiser(String type) {
    listener.beginInitialiser(type);
  }

  public static void beginUnfollowed() {
    listener.beginUnfollowed();
  }

  public static void end() {
    listener.end();
  }
}
