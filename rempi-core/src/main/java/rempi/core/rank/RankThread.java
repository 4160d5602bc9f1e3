package rempi.core.rank;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.clock.LamportClock;
import rempi.core.matching.Matcher;
import rempi.core.status.ThreadStatus;
import rempi.core.status.ThreadStatus.Activity;
import rempi.core.threads.MpiGate;
import rempi.core.threads.Passages;
import rempi.core.threads.ReplayingPassages;
import rempi.core.traffic.Traffic;
import rempi.core.trail.CallSites;
import rempi.core.trail.Op;
import rempi.core.trail.ReplayingTrail;
import rempi.core.trail.Trail;
import rempi.core.values.Values;

/** One of a rank's threads. Only that thread calls the public methods. */
public final class RankThread {
  final Thread thread;
  final int id;
  int threadsStarted;
  volatile boolean held;
  @Nullable Throwable thrown;

  private final Rank rank;
  private final Trail trail;
  private final Matcher matcher;
  private final LamportClock clock;
  private final Values values;
  private final Traffic traffic;
  private final boolean keepsSites;
  private final MpiGate mpiGate = new MpiGate(this);
  private @Nullable Passages passages;
  private @Nullable Object binding;
  private int depth;
  private int nextSite;

  /** Not volatile: it is set around every message, and the status may lag a little. */
  private boolean inLibrary;

  /** While the thread waits at a gate in a replay: how, and for whom. */
  private volatile @Nullable Activity atGate;

  private int awaitedThread;

  /** As of the last status. */
  private long lastPosition;

  RankThread(Rank rank, Thread thread, int id, Trail trail, Matcher matcher, LamportClock clock) {
    this.rank = rank;
    this.thread = thread;
    this.id = id;
    this.trail = trail;
    this.matcher = matcher;
    this.clock = clock;
    keepsSites = rank.settings().callSites();
    values = new Values(this);
    traffic = new Traffic(rank, trail);
  }

  public Rank rank() {
    return rank;
  }

  public int id() {
    return id;
  }

  public MpiGate mpiGate() {
    return mpiGate;
  }

  public Passages passages() {
    if (passages == null) {
      passages = rank.gates().passagesOf(this);
    }
    return passages;
  }

  public Trail trail() {
    return trail;
  }

  public Matcher matcher() {
    return matcher;
  }

  public Traffic traffic() {
    return traffic;
  }

  public Values values() {
    return values;
  }

  public LamportClock clock() {
    return clock;
  }

  /** What the MPI library's binding keeps for this thread. */
  public @Nullable Object binding() {
    return binding;
  }

  public void bind(Object state) {
    binding = state;
  }

  /** Whether the thread is on its way out of the JVM, or stopped by a replay. */
  public boolean isHeld() {
    return held;
  }

  /** The thread is about to end by this exception. */
  public void threw(Throwable uncaught) {
    thrown = uncaught;
  }

  /** The program is about to make a call from this site. */
  public void atSite(int site) {
    nextSite = site;
  }

  /** Whether the next {@link #enter} is the library calling itself. */
  public boolean isInCall() {
    return depth > 0;
  }

  /**
   * Begins a call. Calls that the library makes within it are not the program's and not counted.
   */
  public void enter(Op op, int comm, int peer, int tag, int count, int type) {
    if (depth++ == 0) {
      trail.enter(op, keepsSites ? nextSite : 0, comm, peer, tag, count, type);
      traffic.entered();
    } else if (trail.op().hasParts() && op.isTransfer()) {
      trail.part(op, comm, peer, tag, count, type);
    }
    nextSite = 0;
  }

  public void leave() {
    if (--depth == 0) {
      inLibrary = false;
      traffic.left();
      trail.leave();
    }
  }

  /** Whether the next {@link #leave} ends the program's call. */
  public boolean isOutermost() {
    return depth == 1;
  }

  /** Brackets a wait that only another thread or rank can end. */
  public void waitsInLibrary(boolean waits) {
    inLibrary = waits;
  }

  /**
   * Begins a wait at a gate. If the other thread has begun, its own status tells whether it can go
   * on. If not, any thread that runs may yet start it.
   */
  public void waitsForTurn(int other, boolean hasBegun) {
    awaitedThread = other;
    atGate = hasBegun ? Activity.IN_LIBRARY : Activity.WAITING;
  }

  public void hasTurn() {
    atGate = null;
  }

  /** For any thread, as of some recent moment. */
  public boolean isBlockedInCall() {
    Thread.State state = thread.getState();
    return state == Thread.State.BLOCKED || (isInCall() && state != Thread.State.RUNNABLE);
  }

  void end() {
    traffic.threadEnded();
    trail.end(thrown);
    if (passages != null) {
      passages.threadEnded();
    }
  }

  /** Lets time pass for a thread that a replay has stopped. */
  void rest(long nanos) {
    if (passages instanceof ReplayingPassages replaying) {
      replaying.rest(nanos);
    } else {
      Thread.interrupted();
      LockSupport.parkNanos(nanos);
    }
  }

  ThreadStatus status() {
    Activity gateWait = atGate;
    Thread.State state = thread.getState();
    Activity activity;
    if (held) {
      activity = Activity.HELD;
    } else if (gateWait != null) {
      activity = gateWait;
    } else if (inLibrary) {
      activity = Activity.IN_LIBRARY;
    } else if (state == Thread.State.WAITING || state == Thread.State.BLOCKED) {
      activity = Activity.WAITING;
    } else {
      activity = Activity.RUNNING;
    }
    if (activity == Activity.WAITING && rank.poolWorkers().isAnyRunning()) {
      activity = Activity.RUNNING;
    }
    long position = trail.position();
    String call = position == 0 ? "none yet" : trail.call() + CallSites.at(trail.site());
    if (gateWait != null) {
      call += ", waiting at a gate for thread " + awaitedThread;
    }
    boolean atEnd = trail instanceof ReplayingTrail replaying && replaying.isAtEnd();
    boolean stays =
        position == lastPosition && gateWait == null && isInCall() && activity != Activity.RUNNING;
    lastPosition = position;
    return new ThreadStatus(
        id,
        thread.getName(),
        position,
        activity,
        atEnd,
        trail.op(),
        call,
        stays ? traffic.awaited() : List.of());
  }
}
