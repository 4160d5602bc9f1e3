package rempi.cli.launch;

import java.util.concurrent.CountDownLatch;

/** After Ctrl-C, keeps this JVM alive until its job has been ended and judged. */
final class SignalGuard {
  private static CountDownLatch latest = new CountDownLatch(0);

  private final Thread hook = new Thread(this::onSignal);
  private final CountDownLatch concluded = new CountDownLatch(1);
  private volatile boolean signalled;

  SignalGuard() throws InterruptedException {
    unlessExiting(this::register);
  }

  boolean isSignalled() {
    return signalled;
  }

  /** The job is over. */
  void release() throws InterruptedException {
    concluded.countDown();
    unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(hook));
  }

  /** For shutdown hooks, which must not end the JVM or remove files under a job. */
  static void awaitLatest() {
    CountDownLatch end;
    synchronized (SignalGuard.class) {
      end = latest;
    }
    try {
      end.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void register() {
    synchronized (SignalGuard.class) {
      Runtime.getRuntime().addShutdownHook(hook);
      latest = concluded;
    }
  }

  private void onSignal() {
    signalled = true;
    awaitLatest();
  }

  /** After a signal it waits for the JVM's end, so that a command of many jobs starts no more. */
  private static void unlessExiting(Runnable changeOfHooks) throws InterruptedException {
    try {
      changeOfHooks.run();
    } catch (IllegalStateException exiting) {
      Thread.currentThread().join();
    }
  }
}
