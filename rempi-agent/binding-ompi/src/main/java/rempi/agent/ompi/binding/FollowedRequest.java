package rempi.agent.ompi.binding;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Envelope;
import rempi.core.matching.PostedReceive;

/** A receive or a persistent request. The objects are reused; see {@link RequestTable}. */
@SuppressWarnings("NullAway.Init") // reset fills the fields.
final class FollowedRequest {
  enum Purpose {
    SEND,
    RECEIVE,
    /** The receive of a message that a matched probe has chosen. */
    FETCH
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
