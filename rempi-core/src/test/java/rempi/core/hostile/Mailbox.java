package rempi.core.hostile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;
import rempi.core.matching.Transport;
import rempi.core.trail.Call;

/** One rank's end of a simulated network, which matches as MPI does. */
final class Mailbox implements Transport {
  record Message(int comm, long envelope, int hops, long content, ByteBuffer stamp) {
    boolean fits(int comm, long selector) {
      return this.comm == comm
          && (Envelope.source(selector) == Call.ANY
              || Envelope.source(selector) == Envelope.source(envelope))
          && (Envelope.tag(selector) == Call.ANY
              || Envelope.tag(selector) == Envelope.tag(envelope));
    }
  }

  static final class Request {
    int comm;
    long selector;
    Message message;
    PostedReceive wildcard;
  }

  private final Scheduler scheduler;
  private final List<Message> unexpected = new ArrayList<>();
  private final List<Request> posted = new ArrayList<>();
  private int arrivals;
  private int arrivalsAtLastMiss = -1;
  private int missesSince;

  Mailbox(Scheduler scheduler) {
    this.scheduler = scheduler;
  }

  void arrive(Message message) {
    arrivals++;
    for (Request request : posted) {
      if (message.fits(request.comm, request.selector)) {
        request.message = message;
        posted.remove(request);
        return;
      }
    }
    unexpected.add(message);
  }

  /** A selector of NONE makes a request that is never posted. */
  Request post(int comm, long selector) {
    var request = new Request();
    request.comm = comm;
    request.selector = selector;
    if (selector != Envelope.NONE) {
      request.message = find(comm, selector);
      if (!unexpected.remove(request.message)) {
        posted.add(request);
      }
    }
    return request;
  }

  Message find(int comm, long selector) {
    return unexpected.stream()
        .filter(message -> message.fits(comm, selector))
        .findFirst()
        .orElse(null);
  }

  /** The core polls this in a loop, so a rank that keeps at it sleeps until something arrives. */
  @Override
  public long probe(int comm, long selector) {
    missesSince = arrivals == arrivalsAtLastMiss ? missesSince + 1 : 0;
    arrivalsAtLastMiss = arrivals;
    scheduler.await(() -> missesSince < 20 || arrivals != arrivalsAtLastMiss);
    Message message = find(comm, selector);
    return message == null ? Envelope.NONE : message.envelope();
  }

  void progressed() {
    missesSince = 0;
  }

  @Override
  public long peek(PostedReceive receive) {
    Message message = ((Request) receive.request()).message;
    return message == null ? Envelope.NONE : message.envelope();
  }

  @Override
  public void discard(int comm, long selector) {
    unexpected.remove(find(comm, selector));
  }

  @Override
  public boolean keepsPostingOrder() {
    return true;
  }
}
