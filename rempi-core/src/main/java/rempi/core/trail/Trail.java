package rempi.core.trail;

import org.jspecify.annotations.Nullable;
import rempi.core.clock.LamportClock;

/**
 * Follows one thread from call to call. Its position goes up by one on entering a call and on
 * leaving it. The order hash covers every call and outcome, and the data hash what messages held.
 * Both are fed what really happened in this run, also in a replay.
 */
public abstract sealed class Trail permits RecordingTrail, ReplayingTrail {
  final LamportClock clock;
  long position;
  long orderHash;
  long dataHash;
  private long lastOutcome;

  /** A number, because storing a reference costs a barrier of the garbage collector's. */
  int opCode;

  int site;
  int comm;
  int peer;
  int tag;
  int count;
  int type;

  /** How many times the current call has been to the library. */
  int step;

  Trail(LamportClock clock) {
    this.clock = clock;
  }

  public final void enter(Op op, int site, int comm, int peer, int tag, int count, int type) {
    opCode = op.code();
    this.site = site;
    this.comm = comm;
    this.peer = peer;
    this.tag = tag;
    this.count = count;
    this.type = type;
    step = 0;
    observe(RollingHash.ofCall(op.code(), comm, peer, tag, count, type));
    position++;
    moved();
  }

  public final void leave() {
    position++;
    moved();
  }

  /** Adds a send or receive that the current call makes on the program's behalf. */
  public final void part(Op op, int comm, int peer, int tag, int count, int type) {
    observe(RollingHash.ofCall(op.code(), comm, peer, tag, count, type));
    checkPart(op, comm, peer, tag, count, type);
  }

  public final void observe(long outcome) {
    lastOutcome = outcome;
    orderHash = RollingHash.fold(orderHash, outcome);
  }

  /** What was observed last: a probe's envelope, a value, or a gate's version. */
  public final long lastOutcome() {
    return lastOutcome;
  }

  public final void observeData(long checksum) {
    dataHash = RollingHash.fold(dataHash, checksum);
  }

  /**
   * Call before each step into the library that may throw by timing alone. Returns what {@link
   * #libraryThrew} was given at this step of the recorded run, which the caller must throw instead.
   */
  public abstract @Nullable String nextStep();

  public abstract void libraryThrew(String description);

  /** The thread has ended, by this exception or by none. */
  public abstract void end(@Nullable Throwable thrown);

  /** Exact on the thread itself; on others, as of some recent moment. */
  public final long position() {
    return position;
  }

  public final Op op() {
    return Op.of(opCode);
  }

  public final int opCode() {
    return opCode;
  }

  public final String site() {
    return CallSites.name(site);
  }

  /** The call that the thread is in, or was in last. */
  public final Call call() {
    return new Call(op(), comm, peer, tag, count, type);
  }

  abstract void moved();

  abstract void checkPart(Op op, int comm, int peer, int tag, int count, int type);

  /** Covers every call and outcome so far. */
  public final int order() {
    return Long.hashCode(orderHash);
  }

  /** Covers what the messages held so far. */
  public final int data() {
    return Long.hashCode(dataHash);
  }

  final boolean isInCall() {
    return (position & 1) == 1;
  }

  /** The number of the call that is entered or left at a position, from 1 up. */
  public static long callAt(long position) {
    return (position + 1) / 2;
  }
}
