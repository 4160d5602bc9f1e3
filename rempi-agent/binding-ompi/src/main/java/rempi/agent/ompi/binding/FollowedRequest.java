package rempi.agent.ompi.binding;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;
import rempi.core.traffic.Transfer;

/**
 * A request of the program's that is more than a short send. The objects are reused; see {@link
 * RequestTable}.
 */
@SuppressWarnings("NullAway.Init") // reset fills the fields.
final class FollowedRequest {
  enum Purpose {
    SEND,
    RECEIVE,
    /** The receive of a message that a matched probe has chosen. */
    FETCH,
    COLLECTIVE
  }

  /** What the program's Request holds. */
  final long handle;

  Purpose purpose;
  Communicator comm;
  int peer;
  int tag;
  @Nullable Buffer buffer;
  int count;
  long type;
  Datatypes.Layout layout;

  /** The library's persistent request, or 0. */
  long persistent;

  /** The library's request under way. The null request if there is none, or if it is withheld. */
  long real;

  /** The request of a barrier that was injected beside a non-blocking collective, or 0. */
  long barrier;

  Transfer transfer = new Transfer();
  @Nullable PostedReceive posted;
  boolean isActive;
  boolean needsCare;

  /** Whether the matcher has been told of the completion. */
  boolean isReported;

  /** Whether the program has freed it, and only its match is still of interest. */
  boolean isAbandoned;

  /**
   * NONE until it is known. From then on nobody but the completing thread touches {@link #real}.
   */
  long match;

  FollowedRequest(long handle) {
    this.handle = handle;
  }

  void reset(Purpose purpose, Communicator comm, int peer, int tag, long nullRequest) {
    this.purpose = purpose;
    this.comm = comm;
    this.peer = peer;
    this.tag = tag;
    persistent = 0;
    isAbandoned = false;
    layout = Datatypes.OPAQUE;
    deactivate(nullRequest);
  }

  void carry(@Nullable Buffer buffer, int count, long type) {
    this.buffer = buffer;
    this.count = count;
    this.type = type;
  }

  void deactivate(long nullRequest) {
    real = nullRequest;
    posted = null;
    isActive = false;
    needsCare = false;
    isReported = false;
    match = Envelope.NONE;
  }

  /** Whether a wait for it is a wait for its transfer. */
  boolean transferTellsAll() {
    return purpose != Purpose.FETCH && peer != Selectors.PROC_NULL;
  }

  /** Whether a replay has not posted it, because the recorded one got no message. */
  boolean isWithheld() {
    return posted != null
        && (posted.pinned() == Envelope.NONE || posted.pinned() == Envelope.CANCELLED);
  }

  /** Its match if the library has completed it, or NONE. Leaves the request as it is. */
  synchronized long look(Library library, Object scratch) {
    if (match == Envelope.NONE) {
      Object status = library.requests.getStatus(scratch, real);
      if (status != null) {
        match = Statuses.match(library.fieldsOf(status));
      }
    }
    return match;
  }
}
