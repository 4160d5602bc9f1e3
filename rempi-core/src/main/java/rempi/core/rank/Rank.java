package rempi.core.rank;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rempi.codec.encoding.Encoding;
import rempi.core.matching.Transport;
import rempi.core.recording.Ending;
import rempi.core.settings.Gating;
import rempi.core.settings.Settings;
import rempi.core.status.RankState;
import rempi.core.status.ReplayProgress;
import rempi.core.status.StateVector;
import rempi.core.status.ThreadStatus;
import rempi.core.status.Verdict;
import rempi.core.threads.Gates;
import rempi.core.threads.PoolWorkers;
import rempi.core.tools.Tools;
import rempi.core.traffic.Ledger;
import rempi.core.traffic.Observer;
import rempi.core.trail.CallSites;

/**
 * One rank's run. A thread is known by the thread that started it and how many that one had started
 * before, which does not depend on timing. The main thread is number 0.
 */
public abstract sealed class Rank permits RecordingRank, ReplayingRank {
  /** In place of a parent: the thread was started by no thread of the rank. */
  static final int NO_PARENT = -1;

  /** Owns the rows that belong to the whole rank. */
  public static final int RANK_WIDE = Integer.MAX_VALUE;

  private static final String PROCESSOR_NOTE = "processor";

  final int rank;
  final int size;

  private final Settings settings;
  private final Map<Integer, RankThread> liveThreads = new ConcurrentHashMap<>();
  private final Ledger ledger = new Ledger();
  private final Tools tools;
  private @Nullable Function<RankThread, Observer> observerOf;
  private @Nullable String processorName;
  private @Nullable StateVector states;
  private final AtomicInteger strays = new AtomicInteger();
  private final PoolWorkers poolWorkers = new PoolWorkers();
  private volatile boolean onlyOneThread = true;
  private volatile boolean mainEnded;
  private @Nullable Gates gates;
  private volatile Ending ending = Ending.CUT;
  private volatile @Nullable Transport transport;
  private volatile boolean hasMetPeers;

  Rank(Settings settings, int rank, int size) {
    this.settings = settings;
    this.rank = rank;
    this.size = size;
    tools = new Tools(settings, rank, size);
  }

  public final int number() {
    return rank;
  }

  public final int size() {
    return size;
  }

  /** In a replay, those of the recording. */
  public final Settings settings() {
    return settings;
  }

  public final Ledger ledger() {
    return ledger;
  }

  /** Whether messages must carry the stamps of {@link rempi.core.clock.LamportClock}. */
  public final boolean carriesClocks() {
    return settings.encoding() == Encoding.CLOCK_DELTA;
  }

  /** The MPI library has started. */
  public void attach(String library, Transport transport) {
    this.transport = transport;
    hasMetPeers = true;
  }

  /** The facts that {@link #note} kept in the recording that is being replayed. */
  public Map<String, String> recordedNotes() {
    return Map.of();
  }

  /** Keeps a fact about the run in its recording. */
  public void note(String key, String value) {}

  /** The host's name as the program is to see it: in a replay, that of the recorded run. */
  public final synchronized String processorName(String actual) {
    if (processorName == null) {
      processorName = recordedNotes().getOrDefault(PROCESSOR_NOTE, actual);
      note(PROCESSOR_NOTE, processorName);
    }
    return processorName;
  }

  /** The MPI library is about to stop. */
  public void detach() {
    transport = null;
  }

  public final RankThread mainThread(Thread thread) {
    tools.beforeMain();
    return track(newThread(thread, 0));
  }

  public final RankThread childThread(@Nullable RankThread parent, Thread thread) {
    onlyOneThread = false;
    int id =
        parent == null
            ? threadId(NO_PARENT, strays.getAndIncrement())
            : threadId(parent.id, parent.threadsStarted++);
    return track(newThread(thread, id));
  }

  /**
   * Work that any Java thread may come to run, such as a fork-join task. It is known by a name that
   * does not depend on timing.
   */
  public final RankThread strand(long name, Thread thread) {
    onlyOneThread = false;
    return track(newThread(thread, threadId((int) (name >>> 32) | Integer.MIN_VALUE, (int) name)));
  }

  /** The rank's only thread is about to hand work to others. */
  public final void startsThreads() {
    onlyOneThread = false;
  }

  public final PoolWorkers poolWorkers() {
    return poolWorkers;
  }

  /** Called by the thread itself, as the last thing it does. */
  public final void threadEnded(RankThread thread) {
    Throwable thrown = thread.thrown;
    thread.end();
    if (thread.id == 0 && thrown != null) {
      end(
          new Ending(
              Ending.How.THREW,
              thrown + CallSites.at(CallSites.innermost(thrown.getStackTrace()))));
    }
    mainEnded |= thread.id == 0;
    liveThreads.remove(thread.id);
  }

  /** The thread is about to end the JVM. */
  public void exiting(RankThread thread, int status) {
    thread.held = true;
    end(Ending.exited(status));
  }

  /** The JVM is about to end, and not by a signal. */
  public final void stopping() {
    end(hasFinished() ? Ending.FINISHED : Ending.STOPPED);
  }

  /** The JVM halts next, whether or not the rank was closed. */
  final void halting() {
    tools.close();
  }

  /** Encodes what is ready. For one thread, which must do nothing that waits for the journal. */
  public void maintain() {}

  /** Journals the matches of wildcard receives that the program has not asked about. */
  public void settleWildcards() {}

  /** Leaves the rank's file in its final form. The JVM halts next. */
  public void close() {}

  /** Call before the first thread is followed. */
  final void observeBy(Function<RankThread, Observer> observerOf) {
    this.observerOf = observerOf;
  }

  final void readStatesFrom(StateVector vector) {
    states = vector;
  }

  /** Every rank's state, from their statuses. */
  public final List<RankState> states() {
    return requireNonNull(states).states();
  }

  /** A deadlock has been proven. */
  final void hung() {
    for (RankThread thread : liveThreads.values()) {
      if (!hasFinished() && (thread.id == 0 || mainEnded)) {
        end(new Ending(Ending.How.HUNG, thread.status().call()));
      }
    }
    stopping();
  }

  /** The JVM ends by this signal. Only the status says so, as the recording is cut all the same. */
  final synchronized void signalled(String signal) {
    if (ending.how() == Ending.How.CUT) {
      ending = new Ending(Ending.How.CUT, signal);
    }
  }

  abstract int threadId(int parent, int olderSiblings);

  abstract RankThread newThread(Thread thread, int id);

  abstract @Nullable Verdict problem();

  abstract ReplayProgress progress(List<ThreadStatus> threads);

  /** Called once, with the first ending. */
  void ended(Ending ending) {}

  final Ending ending() {
    return ending;
  }

  public final boolean hasOnlyOneThread() {
    return onlyOneThread;
  }

  /** Whether the rank's threads pass gates, which they do once there is a second. */
  public final boolean isGated() {
    return !onlyOneThread && settings.gating() != Gating.OFF;
  }

  final synchronized Gates gates() {
    if (gates == null) {
      gates = new Gates(settings.gating());
    }
    return gates;
  }

  final RankThread liveThread(int id) {
    return requireNonNull(liveThreads.get(id));
  }

  final List<RankThread> liveThreads() {
    return new ArrayList<>(liveThreads.values());
  }

  final boolean hasBegun() {
    return mainEnded || !liveThreads.isEmpty();
  }

  /** Whether nothing of the rank would keep a JVM alive. */
  final boolean hasFinished() {
    for (RankThread thread : liveThreads.values()) {
      if (!thread.thread.isDaemon() && thread.thread.isAlive()) {
        return false;
      }
    }
    return mainEnded;
  }

  public final @Nullable Transport transportIfAttached() {
    return transport;
  }

  /** Whether the library has started, which it does only once every rank has. */
  final boolean hasMetPeers() {
    return hasMetPeers;
  }

  final Transport transport() {
    return requireNonNull(transport);
  }

  private RankThread track(RankThread thread) {
    List<Observer> observers = new ArrayList<>(tools.observersOf(thread));
    if (observerOf != null) {
      observers.add(observerOf.apply(thread));
    }
    thread.traffic().observeBy(observers);
    liveThreads.put(thread.id, thread);
    return thread;
  }

  private synchronized void end(Ending how) {
    if (ending.how() == Ending.How.CUT) {
      ending = how;
      ended(how);
    }
  }
}
