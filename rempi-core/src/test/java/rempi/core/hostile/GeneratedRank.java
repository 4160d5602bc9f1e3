package rempi.core.hostile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.agrona.collections.IntArrayList;
import rempi.core.clock.LamportClock;
import rempi.core.hostile.Mailbox.Message;
import rempi.core.hostile.Mailbox.Request;
import rempi.core.matching.Envelope;
import rempi.core.matching.Matcher;
import rempi.core.matching.PostedReceive;
import rempi.core.trail.Call;
import rempi.core.trail.Op;
import rempi.core.trail.RollingHash;
import rempi.core.trail.Trail;

/** A program whose every step depends on all that it has seen, and its binding to the mailbox. */
final class GeneratedRank implements Runnable {
  /**
   * @param variety per mille of steps that are not a plain wildcard receive
   * @param forks per mille of messages that start a short side chain
   */
  record Shape(long seed, int ranks, int tokens, int variety, int forks) {}

  record Parts(Trail trail, Matcher matcher, LamportClock clock) {}

  private static final int HOPS = 1_500;

  final List<String> seen = new ArrayList<>();

  private final Shape shape;
  private final int rank;
  private final Scheduler scheduler;
  private final Mailbox mailbox;
  private final List<Queue<Message>> links;
  private final Trail trail;
  private final Matcher matcher;
  private final LamportClock clock;
  private final List<Request> requests = new ArrayList<>();
  private long state;

  GeneratedRank(
      Shape shape,
      int rank,
      Scheduler scheduler,
      Mailbox mailbox,
      List<Queue<Message>> links,
      Parts parts) {
    this.shape = shape;
    this.rank = rank;
    this.scheduler = scheduler;
    this.mailbox = mailbox;
    this.links = links;
    trail = parts.trail;
    matcher = parts.matcher;
    clock = parts.clock;
    state = shape.seed + rank;
  }

  @Override
  public void run() {
    for (int token = rank; token < shape.tokens; token += shape.ranks) {
      send(HOPS >> (3 * token));
    }
    while (true) {
      scheduler.await(() -> true);
      mailbox.progressed();
      switch (draw(1000) < shape.variety ? draw(8) : -1) {
        case 0, 1 -> post(selector());
        case 2 -> probe(selector(), true);
        case 3 -> receive(probe(Envelope.of(Call.ANY, Call.ANY), false));
        case 4, 5 -> select(true);
        case 6 -> select(requests.size() < 4);
        case 7 ->
            receive(
                Envelope.of(
                    Envelope.source(probe(Envelope.of(Call.ANY, Call.ANY), false)), Call.ANY));
        default -> receive(Envelope.of(Call.ANY, Call.ANY));
      }
    }
  }

  private void send(int hops) {
    int destination = (rank + 1 + draw(shape.ranks - 1)) % shape.ranks;
    int tag = draw(2);
    trail.enter(Op.SEND, 0, 0, destination, tag, 1, 0);
    ByteBuffer stamp = ByteBuffer.allocate(LamportClock.STAMP_BYTES);
    clock.send(stamp, 0);
    links.get(destination).add(new Message(0, Envelope.of(rank, tag), hops, state, stamp));
    trail.leave();
  }

  private void receive(long selector) {
    enter(Op.RECV, selector);
    Request request = mailbox.post(0, matcher.beforeReceive(0, selector));
    scheduler.await(() -> request.message != null);
    clock.receive(request.message.stamp(), 0);
    matcher.afterReceive(0, selector, request.message.envelope());
    trail.leave();
    handle(request.message);
  }

  private void post(long selector) {
    enter(Op.IRECV, selector);
    PostedReceive wildcard = matcher.beforePost(0, selector);
    Request request = mailbox.post(0, wildcard == null ? selector : wildcard.pinned());
    request.wildcard = wildcard;
    if (wildcard != null) {
      matcher.posted(wildcard, request);
    }
    requests.add(request);
    trail.leave();
  }

  private long probe(long selector, boolean poll) {
    enter(poll ? Op.IPROBE : Op.PROBE, selector);
    long pinned = matcher.beforeProbe(0, selector, poll);
    if (pinned != Envelope.NONE && (!poll || matcher.dictates())) {
      scheduler.await(() -> mailbox.find(0, pinned) != null);
    }
    Message message = pinned == Envelope.NONE ? null : mailbox.find(0, pinned);
    long match = message == null ? Envelope.NONE : message.envelope();
    matcher.afterProbe(0, selector, poll, match);
    trail.leave();
    see(message == null ? 0 : message.content());
    return match;
  }

  private void select(boolean poll) {
    trail.enter(poll ? Op.TESTSOME : Op.WAITSOME, 0, 0, 0, 0, requests.size(), 0);
    var indices = new IntArrayList();
    matcher.beforeSelect(requests.size(), poll, indices);
    if (matcher.dictates()) {
      scheduler.await(
          () -> indices.intStream().allMatch(index -> requests.get(index).message != null));
    } else {
      scheduler.await(() -> poll || requests.stream().anyMatch(request -> request.message != null));
      for (int index = 0; index < requests.size(); index++) {
        if (requests.get(index).message != null) {
          indices.addInt(index);
        }
      }
    }
    List<Request> completed = indices.intStream().mapToObj(requests::get).toList();
    for (Request request : completed) {
      clock.receive(request.message.stamp(), 0);
      matcher.afterWait(0, request.wildcard, request.message.envelope());
    }
    matcher.afterSelect(requests.size(), poll, indices);
    trail.leave();
    requests.removeAll(completed);
    see(indices.hashCode());
    completed.forEach(request -> handle(request.message));
  }

  private void handle(Message message) {
    see(message.content());
    if (message.hops() > 0) {
      send(message.hops() - 1);
      if (draw(1000) < shape.forks) {
        send(3);
      }
    }
  }

  private long selector() {
    return Envelope.of(
        draw(3) == 0 ? draw(shape.ranks) : Call.ANY, draw(2) == 0 ? draw(2) : Call.ANY);
  }

  private void enter(Op op, long selector) {
    trail.enter(op, 0, 0, Envelope.source(selector), Envelope.tag(selector), 1, 0);
  }

  private void see(long value) {
    state = RollingHash.fold(state, value);
    seen.add(trail.op() + " " + value);
  }

  private int draw(int bound) {
    state = RollingHash.fold(state, 1);
    return Math.floorMod(state, bound);
  }
}
