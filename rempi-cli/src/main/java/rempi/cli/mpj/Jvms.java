package rempi.cli.mpj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The JVMs of a job. None outlives the launcher, unless that is killed outright. */
final class Jvms {
  /** Time for shutdown hooks, such as the one that closes a recording. */
  private static final long SHUTDOWN_NANOS = TimeUnit.SECONDS.toNanos(5);

  private final List<Process> started = new ArrayList<>();
  private boolean ended;

  private Jvms() {}

  static Jvms endedAtExit() {
    var jvms = new Jvms();
    Runtime.getRuntime().addShutdownHook(new Thread(jvms::end, "end-ranks"));
    return jvms;
  }

  synchronized Process start(ProcessBuilder command) throws IOException {
    if (ended) {
      throw new IOException("interrupted while starting the ranks");
    }
    Process process = command.start();
    started.add(process);
    return process;
  }

  synchronized boolean wereEnded() {
    return ended;
  }

  /** Asks each JVM to end, kills those that do not, and returns when all are gone. */
  synchronized void end() {
    ended = true;
    var descendants = new ArrayList<ProcessHandle>();
    for (Process process : started) {
      if (process.isAlive()) {
        descendants.addAll(process.descendants().toList());
      }
    }
    started.forEach(Process::destroy);
    descendants.forEach(ProcessHandle::destroy);
    long deadline = System.nanoTime() + SHUTDOWN_NANOS;
    try {
      for (Process process : started) {
        if (!process.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
          process.destroyForcibly().waitFor();
        }
      }
    } catch (InterruptedException e) {
      started.forEach(Process::destroyForcibly);
      Thread.currentThread().interrupt();
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}
