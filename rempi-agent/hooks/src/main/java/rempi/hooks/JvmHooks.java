package rempi.hooks;

import org.jspecify.annotations.Nullable;

/** Called by the JDK's own classes and by the program's. */
public final class JvmHooks {
  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  public interface Listener {
    void threadStarting(Thread child);

    void shutdownHookAdded(@Nullable Thread hook);

    void uncaught(Thread thread, Throwable thrown);

    void threadEnding();

    void exiting(int status);

    void halting(int status);

    /** Every shutdown hook has run. */
    void shutDown();

    /** The program is about to make a followed call from this site. */
    void atSite(int site);
  }

  private JvmHooks() {}

  public static void threadStarting(Thread child) {
    listener.threadStarting(child);
  }

  public static void shutdownHookAdded(@Nullable Thread hook) {
    listener.shutdownHookAdded(hook);
  }

  public static void uncaught(Thread thread, Throwable thrown) {
    listener.uncaught(thread, thrown);
  }

  public static void threadEnding() {
    listener.threadEnding();
  }

  public static void exiting(int status) {
    listener.exiting(status);
  }

  public static void halting(int status) {
    listener.halting(status);
  }

  public static void shutDown() {
    listener.shutDown();
  }

  public static void atSite(int site) {
    listener.atSite(site);
  }
}
