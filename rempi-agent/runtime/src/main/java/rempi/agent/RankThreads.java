package rempi.agent;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Placement;
import rempi.core.rank.Rank;
import rempi.core.rank.RankHost;
import rempi.core.rank.RankThread;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;
import rempi.hooks.JvmHooks;

/** Knows which of the JVM's threads belongs to which rank, from its start to its end. */
public final class RankThreads implements JvmHooks.Listener {
  private final Settings settings;
  private final String[] jvmArguments;

  /** By thread id, because hashing a thread would draw from the program's identity hashes. */
  private final Map<Long, RankThread> known = new ConcurrentHashMap<>();

  @SuppressWarnings("ThreadLocalUsage") // A JVM has one of these objects.
  private final ThreadLocal<@Nullable RankThread> current = new ThreadLocal<>();

  private volatile @Nullable RankHost host;

  /** Given up when the program runs out of memory, so that its end can still be recorded. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[1 << 20];

  RankThreads(Settings settings, String[] jvmArguments) {
    this.jvmArguments = jvmArguments;
    this.settings = settings;
  }

  public void host(Placement placement) {
    boolean debugged = false;
    for (String argument : jvmArguments) {
      debugged |= argument.startsWith("-agentlib:jdwp") || argument.startsWith("-Xrunjdwp");
    }
    host = RankHost.start(settings, placement, debugged);
  }

  /** As given to this JVM. In a replay, each rank's own are those of its recording. */
  public Settings settings() {
    return settings;
  }

  public Rank rank(int index) {
    return requireNonNull(host).rank(index);
  }

  /** Makes the current thread the main thread of the JVM's rank with this index. */
  public void adoptMainThread(int index) {
    known.put(currentId(), rank(index).mainThread(Thread.currentThread()));
  }

  /** Makes the current thread, which no thread of a rank has started, one of this rank. */
  public RankThread adoptStray(Rank rank) {
    RankThread stray = rank.childThread(null, Thread.currentThread());
    known.put(currentId(), stray);
    return stray;
  }

  public @Nullable RankThread current() {
    RankThread thread = current.get();
    if (thread == null) {
      thread = known.get(currentId());
      if (thread != null) {
        current.set(thread);
      }
    }
    return thread;
  }

  @Override
  public void threadEnding() {
    RankThread thread = known.remove(currentId());
    if (thread != null) {
      current.remove();
      thread.rank().threadEnded(thread);
    }
  }

  /** Ends the job, which cannot be recorded or replayed. */
  public Error refuse(String reason) {
    requireNonNull(host).refuse(new Verdict(ExitStatus.BAD_RECORDING, reason));
    return new AssertionError("The JVM has halted");
  }

  @Override
  public void threadStarting(Thread child) {
    RankThread parent = current();
    // The library's own threads are not the program's, and shutdown hooks start in any order.
    if (parent != null && !parent.isInCall() && !parent.isHeld()) {
      known.put(child.getId(), parent.rank().childThread(parent, child));
    }
  }

  @Override
  public void uncaught(Thread thread, Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      reserve = null;
    }
    RankThread known = current();
    if (known != null) {
      // Its handler runs next, and may still make calls.
      known.threw(thrown);
    }
  }

  @Override
  public void exiting(int status) {
    RankThread thread = current();
    if (thread != null) {
      thread.rank().exiting(thread, status);
    }
    if (host != null) {
      host.exiting();
    }
  }

  @Override
  public void halting(int status) {
    if (current() != null) {
      exiting(status);
      requireNonNull(host).shutDown(false);
    }
  }

  @Override
  public void shutDown() {
    if (host != null) {
      // The JDK names the thread that handles a signal after it.
      host.shutDown(Thread.currentThread().getName().matches("SIG[A-Z]+ handler"));
    }
  }

  @Override
  public void atSite(int site) {
    RankThread thread = current();
    if (thread != null) {
      thread.atSite(site);
    }
  }

  private static long currentId() {
    return Thread.currentThread().getId();
  }
}
