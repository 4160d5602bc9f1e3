package rempi.core.matching;

import java.util.function.Supplier;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.core.clock.LamportClock;
import rempi.core.trail.Call;
import rempi.core.trail.Op;
import rempi.core.trail.ReplayListener;
import rempi.core.trail.ReplayingTrail;

/** Dictates the recorded outcomes, and checks each call that asks for one. */
public final class ReplayingMatcher implements Matcher {
  private final ReplayingTrail trail;
  private final ReplayListener listener;
  private final LamportClock clock;
  private final PinnedWildcards pins;
  private final Supplier<Transport> transport;
  private final Cursor outcomes;
  private final ClockOrderedRun run = new ClockOrderedRun();
  private long misses;
  private int dictatedIndices;

  public ReplayingMatcher(
      ReplayingTrail trail,
      ReplayListener listener,
      LamportClock clock,
      PinnedWildcards pins,
      Supplier<Transport> transport) {
    this.trail = trail;
    this.listener = listener;
    this.clock = clock;
    this.pins = pins;
    this.transport = transport;
    outcomes = trail.cursor(Channel.OUTCOMES);
  }

  @Override
  public boolean dictates() {
    return true;
  }

  @Override
  public long beforeReceive(int comm, long selector) {
    if (!Envelope.isWild(selector)) {
      return selector;
    }
    trail.beforeEvent();
    if (!run.isActive() && !outcomes.hasRow()) {
      pins.unanswered(comm, selector);
    } else if (!run.isActive() && Head.is(outcomes.head(), Kind.EPOCH_SENDER)) {
      run.read(outcomes);
    }
    if (run.isActive() && isCurrentOp(run.head) && run.comm == comm && run.selector == selector) {
      misses = 0;
      return Envelope.of(run.awaitSender(transport.get()), Envelope.tag(selector));
    }
    return nextMatch(comm, selector);
  }

  @Override
  public void afterReceive(int comm, long selector, long match) {
    trail.observe(match);
    if (Envelope.isWild(selector)) {
      long expected =
          run.isActive()
              ? run.take(Envelope.source(match), clock.messageTime())
              : clock.messageTime();
      if (expected != clock.messageTime()) {
        throw trail.mismatch(
            "a message from rank " + Envelope.source(match) + " with Lamport clock " + expected,
            run.head,
            "one with clock " + clock.messageTime());
      }
      trail.countEvent();
    }
  }

  @Override
  public long beforeProbe(int comm, long selector, boolean poll) {
    if (poll && isMiss()) {
      return Envelope.NONE;
    }
    if (!poll && !Envelope.isWild(selector)) {
      return selector;
    }
    trail.beforeEvent();
    return nextMatch(comm, selector);
  }

  @Override
  public void afterProbe(int comm, long selector, boolean poll, long match) {
    if (match != Envelope.NONE) {
      trail.observe(match);
      if (poll || Envelope.isWild(selector)) {
        trail.countEvent();
      }
    }
  }

  @Override
  public @Nullable PostedReceive beforePost(int comm, long selector) {
    return Envelope.isWild(selector) ? beforeCancellablePost(comm, selector) : null;
  }

  @Override
  public PostedReceive beforeCancellablePost(int comm, long selector) {
    return pins.next(trail, listener, comm, selector);
  }

  @Override
  public void cancelled(PostedReceive receive) {}

  @Override
  public void posted(PostedReceive receive, Object request) {}

  @Override
  public Error awaitWithheld(PostedReceive receive) {
    return trail.unrecorded(
        "no wait for the receive with "
            + Envelope.describe(receive.comm, receive.selector)
            + ", which never matched",
        trail.call().toString());
  }

  @Override
  public void afterWait(int comm, @Nullable PostedReceive receive, long match) {
    trail.observe(match);
  }

  @Override
  public void beforeSelect(int requests, boolean poll, IntArrayList indices) {
    dictatedIndices = 0;
    if (poll && isMiss()) {
      return;
    }
    trail.beforeEvent();
    for (boolean more = true; more; outcomes.advance()) {
      if (!isNext(Kind.COMPLETION) || outcomes.count() != requests) {
        throw unexpected(trail.call().toString());
      }
      if (outcomes.result() != NOTHING) {
        indices.addInt(outcomes.result());
      }
      more = outcomes.detail() == 1;
    }
    dictatedIndices = indices.size();
    misses = 0;
  }

  @Override
  public void afterSelect(int requests, boolean poll, IntArrayList indices) {
    if (indices.size() != dictatedIndices) {
      throw trail.diverged(
          "that " + trail.call() + " completes " + dictatedIndices + " of them",
          "it completes " + indices.size() + ReplayingTrail.here());
    }
    for (int i = 0; i < indices.size(); i++) {
      trail.observe(indices.getInt(i));
    }
    if (!poll || !indices.isEmpty()) {
      trail.countEvent();
    }
  }

  private boolean isMiss() {
    if (!run.isActive()
        && outcomes.hasRow()
        && outcomes.value() == misses
        && isPoll(outcomes.head())) {
      return false;
    }
    misses++;
    return true;
  }

  private long nextMatch(int comm, long selector) {
    if (!isNext(Kind.MATCH) || outcomes.comm() != comm || recordedSelector() != selector) {
      throw unexpected(trail.op().title() + "(" + Envelope.describe(comm, selector) + ")");
    }
    long match = Envelope.of(outcomes.result(), outcomes.detail());
    outcomes.advance();
    misses = 0;
    return match;
  }

  private boolean isNext(Kind kind) {
    return !run.isActive()
        && outcomes.hasRow()
        && Head.is(outcomes.head(), kind)
        && isCurrentOp(outcomes.head());
  }

  private boolean isCurrentOp(int head) {
    return Head.op(head) == trail.opCode();
  }

  private long recordedSelector() {
    return Envelope.of(outcomes.peer(), outcomes.tag());
  }

  private Error unexpected(String actual) {
    if (run.isActive()) {
      return trail.mismatch(
          title(run.head) + "(" + Envelope.describe(run.comm, run.selector) + ")",
          run.head,
          actual);
    }
    if (!outcomes.hasRow()) {
      return trail.unrecorded("no more matching calls", actual);
    }
    int head = outcomes.head();
    String expected =
        outcomes.kind() == Kind.COMPLETION
            ? new Call(Op.of(Head.op(head)), 0, 0, 0, outcomes.count(), 0).toString()
            : title(head) + "(" + Envelope.describe(outcomes.comm(), recordedSelector()) + ")";
    return trail.mismatch(expected, head, actual);
  }

  private static String title(int head) {
    return Op.of(Head.op(head)).title();
  }

  private static boolean isPoll(int head) {
    return Op.of(Head.op(head)).isPoll();
  }
}
