package rempi.core.matching;

import java.util.function.BooleanSupplier;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Kind;
import rempi.core.clock.LamportClock;
import rempi.core.trail.RecordingTrail;

/**
 * Journals what the library chose. A miss is not written: the next hit says how many came before
 * it, and the thread's position covers those that no hit has followed yet.
 */
public final class RecordingMatcher implements Matcher {
  private final RecordingTrail trail;
  private final LamportClock clock;
  private final PendingWildcards pending;
  private final BooleanSupplier isOnlyThread;
  private @Nullable Steering steering;
  private long misses;

  /** The last outcome, while it is a blocking wildcard receive that another may be chained to. */
  private boolean chainable;

  private int lastComm;
  private long lastSelector;
  private long lastChainOrigin;
  private long lastChainStart;

  public RecordingMatcher(
      RecordingTrail trail,
      LamportClock clock,
      PendingWildcards pending,
      BooleanSupplier isOnlyThread) {
    this.trail = trail;
    this.clock = clock;
    this.pending = pending;
    this.isOnlyThread = isOnlyThread;
  }

  public void steerBy(Steering steering) {
    this.steering = steering;
  }

  @Override
  public boolean dictates() {
    return false;
  }

  @Override
  public long beforeReceive(int comm, long selector) {
    return steering == null ? selector : steering.narrow(comm, selector);
  }

  @Override
  public void afterReceive(int comm, long selector, long match) {
    pending.settleBefore(comm, match);
    trail.observe(match);
    if (!Envelope.isWild(selector)) {
      endRunOn(comm);
      return;
    }
    boolean chained =
        chainable
            && comm == lastComm
            && selector == lastSelector
            && clock.chainOrigin() == lastChainOrigin
            && clock.chainStart() == lastChainStart
            && isOnlyThread.getAsBoolean();
    append(
        chained ? Kind.CHAINED_MATCH : Kind.MATCH,
        comm,
        selector,
        match,
        chained ? clock.messageTime() : 0);
    chainable = clock.chainOrigin() >= 0;
    lastComm = comm;
    lastSelector = selector;
    lastChainOrigin = clock.chainOrigin();
    lastChainStart = clock.chainStart();
  }

  @Override
  public long beforeProbe(int comm, long selector, boolean poll) {
    return selector;
  }

  @Override
  public void afterProbe(int comm, long selector, boolean poll, long match) {
    if (match == Envelope.NONE) {
      misses++;
      return;
    }
    pending.settleBefore(comm, match);
    trail.observe(match);
    if (poll || Envelope.isWild(selector)) {
      append(Kind.MATCH, comm, selector, match, poll ? misses : 0);
    }
  }

  @Override
  public @Nullable PostedReceive beforePost(int comm, long selector) {
    endRunOn(comm);
    return Envelope.isWild(selector) ? beforeCancellablePost(comm, selector) : null;
  }

  @Override
  public PostedReceive beforeCancellablePost(int comm, long selector) {
    endRunOn(comm);
    return pending.next(trail.head(Kind.LATE_MATCH), comm, selector);
  }

  @Override
  public void cancelled(PostedReceive receive) {
    pending.resolve(receive, Envelope.CANCELLED);
  }

  @Override
  public void posted(PostedReceive receive, Object request) {
    if (Envelope.isWild(receive.selector)) {
      pending.add(receive, request);
    }
  }

  @Override
  public Error awaitWithheld(PostedReceive receive) {
    throw new IllegalStateException("A recording withholds no receive");
  }

  @Override
  public void afterWait(int comm, @Nullable PostedReceive receive, long match) {
    if (receive == null) {
      pending.settleBefore(comm, match);
    } else {
      pending.resolve(receive, match);
    }
    trail.observe(match);
  }

  @Override
  public void beforeSelect(int requests, boolean poll, IntArrayList indices) {}

  @Override
  public void afterSelect(int requests, boolean poll, IntArrayList indices) {
    if (indices.isEmpty() && poll) {
      misses++;
      return;
    }
    if (indices.isEmpty()) {
      trail.append(Kind.COMPLETION, 0, 0, 0, requests, NOTHING, 0, 0);
    }
    for (int i = 0; i < indices.size(); i++) {
      int more = i + 1 < indices.size() ? 1 : 0;
      trail.append(
          Kind.COMPLETION, 0, 0, 0, requests, indices.getInt(i), more, poll && i == 0 ? misses : 0);
      trail.observe(indices.getInt(i));
    }
    misses = 0;
    chainable = false;
  }

  private void append(Kind kind, int comm, long selector, long match, long value) {
    trail.append(
        kind,
        comm,
        Envelope.source(selector),
        Envelope.tag(selector),
        0,
        Envelope.source(match),
        Envelope.tag(match),
        value);
    misses = 0;
    chainable = false;
  }

  /** Another receive could take a message that replay would mistake for one of the run. */
  private void endRunOn(int comm) {
    chainable &= comm != lastComm;
  }
}
