package rempi.apps.threads;

import java.util.ArrayList;
import java.util.List;

/** Runs one body on several threads at once. */
final class Crew {
  interface Body {
    void run(int member) throws Exception;
  }

  private Crew() {}

  static void run(int size, Body body) throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    for (int member = 0; member < size; member++) {
      threads.add(start(member, body));
    }
    for (Thread thread : threads) {
      thread.join();
    }
  }

  static Thread start(int member, Body body) {
    Thread thread =
        new Thread(
            () -> {
              try {
                body.run(member);
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
            });
    thread.start();
    return thread;
  }
}
