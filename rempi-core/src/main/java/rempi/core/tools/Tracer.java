package rempi.core.tools;

import static java.util.Objects.requireNonNull;
import static rempi.core.trail.RollingHash.fold;

import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.core.settings.EventName.Counter;
import rempi.core.tools.Step.Kind;
import rempi.core.traffic.Observer;
import rempi.core.traffic.Team;
import rempi.core.traffic.Transfer;
import rempi.core.traffic.Transfer.Role;
import rempi.core.trail.EventWatcher;
import rempi.core.trail.Op;
import rempi.core.trail.Trail;

/** Turns what one replaying thread does into the steps of a trace. */
final class Tracer implements Observer, EventWatcher {
  private static final int UNKNOWN = -1;

  /** Where a step's call was made, and how {@code --break} names it. */
  private record Origin(int stack, Counter counter, long event) {}

  /** What is known of a receive when it is posted, which is the call to blame for its match. */
  static final class Post {
    private final long selector;
    private Origin origin;

    private Post(long selector, Origin origin) {
      this.selector = selector;
      this.origin = origin;
    }
  }

  private final TraceWriter trace;
  private final int thread;
  private final Trail trail;
  private long values;
  private int data;
  private long misses;
  private @Nullable Origin firstMiss;
  private Op missedPoll = Op.OTHER;

  // Of the current call.
  private int stack;
  private long event;
  private @Nullable Post latestPost;
  private boolean hasReceived;

  Tracer(TraceWriter trace, int thread, Trail trail) {
    this.trace = trace;
    this.thread = thread;
    this.trail = trail;
    data = trail.data();
  }

  @Override
  public void entered() {
    stack = UNKNOWN;
    event = 0;
    latestPost = null;
    hasReceived = false;
  }

  @Override
  public void beforeEvent(long number) {
    event = number;
    if (trail.op().isPoll()) {
      writeMisses(trail.op(), here());
    }
    if (latestPost != null) {
      latestPost.origin = here();
    }
  }

  @Override
  public void beforePost(long number) {
    if (latestPost != null) {
      latestPost.origin = new Origin(latestPost.origin.stack, Counter.POSTED, number);
    }
  }

  @Override
  public void starting(Transfer transfer) {
    if (transfer.role() == Role.SEND) {
      write(Kind.SEND, transfer, here());
    } else if (transfer.role() == Role.COLLECTIVE) {
      write(Kind.ARRIVAL, transfer, here());
    } else if (transfer.role() == Role.RECEIVE) {
      latestPost = new Post(Envelope.of(transfer.peer(), transfer.tag()), here());
      trace.posted(transfer.number(), latestPost);
    }
  }

  @Override
  public void completed(Transfer transfer) {
    Post post = transfer.role() == Role.RECEIVE ? trace.takePost(transfer.number()) : null;
    if (trail.op().selects()) {
      // By its selector, so that what a wildcard matched is not blamed on this call.
      long request = post == null ? ~Envelope.of(transfer.peer(), transfer.tag()) : post.selector;
      long number = post == null ? 0 : transfer.number();
      write(
          Kind.CHOICE,
          trail.op(),
          transfer.comm(),
          transfer.peer(),
          transfer.tag(),
          number,
          request,
          here());
    }
    if (post != null) {
      hasReceived = true;
      boolean isProbed = transfer.op().shape() == Op.Shape.PROBE && event != 0;
      write(
          Envelope.isWild(post.selector) || isProbed ? Kind.MATCH : Kind.RECEIVE,
          transfer,
          post.origin);
    } else if (transfer.role() == Role.COLLECTIVE) {
      write(Kind.COLLECTIVE, transfer, here());
    }
  }

  @Override
  public void dropped(Transfer transfer, boolean cancelled) {
    if (transfer.role() == Role.RECEIVE) {
      Post unused = trace.takePost(transfer.number());
    }
  }

  @Override
  public void left() {
    Op op = trail.op();
    long outcome = trail.lastOutcome();
    if (op == Op.INIT) {
      write(Kind.INIT, op, 0, here());
    } else if (op == Op.SEED || op == Op.CLOCK) {
      Origin origin =
          new Origin((op == Op.SEED ? here() : atSite()).stack, Counter.VALUE, ++values);
      write(op == Op.SEED ? Kind.SEED : Kind.TIME, op, outcome, origin);
    } else if (op.isGate()) {
      write(Kind.TURN, op, outcome, atSite());
    } else if (op.isPoll() && event == 0) {
      if (misses++ == 0) {
        firstMiss = atSite();
        missedPoll = op;
      }
    } else if (op.shape() == Op.Shape.PROBE && event != 0 && !hasReceived) {
      int source = Envelope.source(outcome);
      int tag = Envelope.tag(outcome);
      write(Kind.PROBE, op, trail.call().comm(), source, tag, trace.lastPost(), outcome, here());
    }
    if (trail.data() != data) {
      data = trail.data();
      write(Kind.DATA, op, data, here());
    }
  }

  @Override
  public void threadEnded() {
    write(Kind.END, Op.OTHER, 0, atSite());
  }

  private Origin here() {
    if (stack == UNKNOWN) {
      stack = trace.currentStack();
    }
    return event == 0
        ? new Origin(stack, Counter.CALL, Trail.callAt(trail.position()))
        : new Origin(stack, Counter.EVENT, event);
  }

  /** For calls too frequent to walk the stack. */
  private Origin atSite() {
    return new Origin(trace.stack(trail.site()), Counter.CALL, Trail.callAt(trail.position()));
  }

  private void writeMisses(Op op, Origin origin) {
    write(Kind.MISSES, op, misses, origin);
    misses = 0;
  }

  private void write(Kind kind, Transfer transfer, Origin origin) {
    Team team = transfer.role() == Role.COLLECTIVE ? transfer.team() : null;
    int tag = team == null ? transfer.tag() : team.members().length;
    long number = team == null ? transfer.number() : fold(team.id(), transfer.number());
    long value = Envelope.of(transfer.peer(), tag);
    write(kind, transfer.op(), transfer.comm(), transfer.peer(), tag, number, value, origin);
  }

  private void write(Kind kind, Op op, long value, Origin origin) {
    write(kind, op, 0, 0, 0, 0, value, origin);
  }

  private void write(
      Kind kind, Op op, int comm, int peer, int tag, long number, long value, Origin origin) {
    if (misses > 0 && !kind.isInput()) {
      writeMisses(missedPoll, requireNonNull(firstMiss));
    }
    trace.write(
        new Step(
            kind,
            op,
            thread,
            origin.stack,
            comm,
            peer,
            tag,
            number,
            value,
            origin.counter,
            origin.event));
  }
}
