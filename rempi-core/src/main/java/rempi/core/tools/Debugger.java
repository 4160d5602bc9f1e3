package rempi.core.tools;

import java.util.Properties;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.settings.Debugging;
import rempi.core.settings.EventName;
import rempi.core.settings.EventName.Counter;
import rempi.core.status.Verdict;
import rempi.core.traffic.Observer;
import rempi.core.trail.EventWatcher;
import rempi.core.trail.Op;
import rempi.core.trail.ReplayingTrail;
import rempi.core.trail.Trail;

/** Hands a rank to a debugger, before its main method or before one event. */
final class Debugger {
  private static final long POLL_NANOS = 10_000_000;

  /** The agent wakes only once, so in a JVM that ranks share, this tells that its stop is taken. */
  private static boolean isJvmTaken;

  private final int rank;
  private final @Nullable EventName stop;
  private volatile boolean reached;

  Debugger(Debugging debugging, int rank) {
    this.rank = rank;
    EventName named = debugging.stop();
    stop = named != null && named.rank() == rank ? named : null;
    synchronized (Debugger.class) {
      isJvmTaken |= stop != null;
    }
  }

  void beforeMain() {
    synchronized (Debugger.class) {
      if (!isJvmTaken) {
        isJvmTaken = true;
        awaitDebugger("Rank " + rank + " waits for a debugger, before its main method.");
      }
    }
  }

  void close() {
    if (stop != null && !reached) {
      Verdict.say("The replay never came to " + stop + ". 'rempi dump' lists the events.");
    }
  }

  private static void awaitDebugger(String news) {
    Thread announcer = new Thread(null, new Announcer(news), "rempi-debugger", 0, false);
    announcer.setDaemon(true);
    announcer.start();
    try {
      throw new DebuggerStop();
    } catch (DebuggerStop expected) {
      // The program's own frames are further down this stack.
    }
  }

  /** Names the port once it is open, which the waiting thread cannot do itself. */
  private record Announcer(String news) implements Runnable {
    @Override
    public void run() {
      String port = listeningPort();
      while (port.isEmpty()) {
        LockSupport.parkNanos(POLL_NANOS);
        port = listeningPort();
      }
      // IDEs look for the JVM's own wording.
      Verdict.say(
          news
              + "\n  Listening for transport dt_socket at address: "
              + port
              + "\n  Attach an IDE on "
              + Verdict.host()
              + ", or run: jdb -attach 127.0.0.1:"
              + port);
    }

    private static String listeningPort() {
      try {
        Properties agents =
            (Properties)
                Class.forName("jdk.internal.vm.VMSupport")
                    .getMethod("getAgentProperties")
                    .invoke(null);
        String address = agents.getProperty("sun.jdwp.listenerAddress", "");
        return address.substring(address.lastIndexOf(':') + 1);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("This JVM does not tell its debugging port", e);
      }
    }
  }

  /** Looks out for the event on one thread. */
  final class Watch implements Observer, EventWatcher {
    private final int thread;
    private final Trail trail;
    private long values;

    Watch(int thread, Trail trail) {
      this.thread = thread;
      this.trail = trail;
    }

    @Override
    public void entered() {
      before(Counter.CALL, Trail.callAt(trail.position()));
      if (trail.op() == Op.SEED || trail.op() == Op.CLOCK) {
        before(Counter.VALUE, ++values);
      }
    }

    @Override
    public void beforeEvent(long number) {
      before(Counter.EVENT, number);
    }

    @Override
    public void beforePost(long number) {
      before(Counter.POSTED, number);
    }

    private void before(Counter counter, long number) {
      if (stop != null
          && stop.number() == number
          && stop.counter() == counter
          && (stop.thread() == thread || counter == Counter.POSTED)) {
        reached = true;
        awaitDebugger("Stopped before " + stop + ": " + trail.call() + ReplayingTrail.here());
      }
    }
  }
}
