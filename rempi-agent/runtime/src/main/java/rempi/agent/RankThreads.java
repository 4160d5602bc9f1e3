package rempi.agent;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import rempi.agent.threads.Strands;
import rempi.core.rank.Placement;
import rempi.core.rank.Rank;
import rempi.core.rank.RankHost;
import rempi.core.rank.RankThread;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;
import rempi.core.threads.RacyAccesses;
import rempi.hooks.JvmHooks;

/** Knows which of the JVM's threads belongs to which rank, from its start to its end. */
public final class RankThreads implements JvmHooks.Listener {
  private final Settings settings;
  private final String[] jvmArguments;

  private final Strands strands = new Strands();
  private volatile RacyAccesses racyAccesses = RacyAccesses.NONE;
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
    RacyAccesses named = namedRaces();
    RankHost started = RankHost.start(settings, placement, debugged);
    for (int index = 0; index < placement.count(); index++) {
      racyAccesses = named.keptWith(started.rank(index));
    }
    host = started;
  }

  public boolean isHosting() {
    return host != null;
  }

  public Strands strands() {
    return strands;
  }

  /** The plain accesses that get gates. */
  public RacyAccesses racyAccesses() {
    return racyAccesses;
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
    strands.adopt(rank(index).mainThread(Thread.currentThread()));
  }

  /** Makes the current thread, which no thread of a rank has started, one of this rank. */
  public RankThread adoptStray(Rank rank) {
    RankThread stray = rank.childThread(null, Thread.currentThread());
    strands.adopt(stray);
    return stray;
  }

  public @Nullable RankThread current() {
    return Strands.current();
  }

  @Override
  public void threadEnding() {
    strands.threadEnding();
  }

  /** Ends the job, which cannot be recorded or replayed. */
  public Error refuse(String reason) {
    requireNonNull(host).refuse(new Verdict(ExitStatus.BAD_RECORDING, reason));
    return new AssertionError("The JVM has halted");
  }

  @Override
  public void threadStarting(Thread child) {
    strands.threadStarting(child, signalBeingHandled() != null);
  }

  @Override
  public void shutdownHookAdded(@Nullable Thread hook) {
    strands.shutdownHookAdded(hook);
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
      requireNonNull(host).shutDown(null);
    }
  }

  @Override
  public void shutDown() {
    if (host != null) {
      host.shutDown(signalBeingHandled());
    }
  }

  @Override
  public void atSite(int site) {
    RankThread thread = current();
    if (thread != null) {
      thread.atSite(site);
    }
  }

  /** Read before an earlier recording is moved away, so that a bad report changes nothing. */
  private RacyAccesses namedRaces() {
    try {
      return RacyAccesses.namedBy(settings);
    } catch (IOException e) {
      Verdict.say(String.valueOf(e.getMessage()));
      Runtime.getRuntime().halt(ExitStatus.USAGE);
      return RacyAccesses.NONE;
    }
  }

  /** The JDK names the thread that handles a signal after it. */
  private static @Nullable String signalBeingHandled() {
    String name = Thread.currentThread().getName();
    return name.startsWith("SIG") && name.endsWith(" handler")
        ? name.substring(0, name.indexOf(' '))
        : null;
  }
}
