package rempi.agent.ompi.binding;

import org.jspecify.annotations.Nullable;
import rempi.agent.ompi.binding.FollowedRequest.Purpose;
import rempi.core.matching.Envelope;
import rempi.core.matching.Matcher;
import rempi.core.matching.PostedReceive;

/** Takes single requests from their start to their end, for one thread. */
final class Lifecycle {
  private final Caller caller;
  private final Library library;
  private final RequestTable table;
  private final Matcher matcher;

  Lifecycle(Caller caller) {
    this.caller = caller;
    library = caller.library;
    table = caller.table;
    matcher = caller.thread.matcher();
  }

  void start(FollowedRequest request) {
    caller.turn.begin();
    try {
      if (request.purpose == Purpose.RECEIVE) {
        post(request);
      } else {
        caller.stamps.send(request.comm, request.peer, request.tag);
        request.real = startPersistent(request);
      }
      request.isActive = true;
    } finally {
      caller.turn.end();
      if (!request.isActive) {
        caller.transfers.ended(request, Envelope.CANCELLED);
      }
    }
  }

  /** The {@code mpi.Status} of a request that is complete, or null. Leaves it to be completed. */
  @Nullable Object statusIfComplete(long handle) {
    FollowedRequest request = table.find(handle);
    if (request != null && request.barrier != 0) {
      if (!library.requests.test(caller.scratch, request.barrier)) {
        return null;
      }
      request.barrier = 0;
    }
    return library.requests.getStatus(caller.scratch, table.real(handle));
  }

  /** Waits for the request and fills in its status. Returns its new handle. */
  long complete(long handle, long[] status) {
    FollowedRequest request = table.find(handle);
    if (request != null && request.isWithheld()) {
      withheld(request, status);
    } else if (request != null && request.needsCare) {
      completeWithCare(request, status);
    } else {
      long unused = library.requests.waitStatus(table.real(handle), status);
    }
    return completed(handle, status);
  }

  /** The library has completed the request with this status. Returns its new handle. */
  long completed(long handle, long[] status) {
    report(handle, status);
    FollowedRequest request = table.find(handle);
    if (request == null) {
      return library.nullRequest;
    }
    request.deactivate(library.nullRequest);
    if (request.persistent != 0) {
      return handle;
    }
    table.remove(request);
    return library.nullRequest;
  }

  /** Waits until the request is complete and fills in its status, but leaves it to be completed. */
  void inspect(long handle, long[] status) {
    FollowedRequest request = table.find(handle);
    if (request != null && request.isWithheld()) {
      withheld(request, status);
    } else {
      Object seen;
      do {
        seen = statusIfComplete(handle);
      } while (seen == null);
      Statuses.copy(library.fieldsOf(seen), status);
    }
    report(handle, status);
  }

  void cancel(long handle) {
    FollowedRequest request = table.find(handle);
    PostedReceive posted = request == null ? null : request.posted;
    if (request == null || posted == null) {
      library.requests.cancel(
          request != null && !request.isActive ? request.persistent : table.real(handle));
    } else if (matcher.dictates()
        ? posted.pinned() == Envelope.CANCELLED
        : cancelsInTime(request)) {
      matcher.cancelled(posted);
      caller.transfers.ended(request, Envelope.CANCELLED);
    }
  }

  long free(long handle) {
    FollowedRequest request = table.find(handle);
    if (request == null) {
      return library.requests.free(table.real(handle));
    }
    caller.transfers.abandon(request);
    boolean mayYetMatch;
    synchronized (request) {
      mayYetMatch =
          request.posted != null && Envelope.isWild(request.posted.pinned()) && !matcher.dictates();
      request.isAbandoned = mayYetMatch && request.match == Envelope.NONE;
    }
    if (!request.isAbandoned) {
      release(request);
      // The matcher may still ask for the match of a wildcard, so its entry is not reused.
      if (!mayYetMatch) {
        table.remove(request);
      }
    }
    return library.nullRequest;
  }

  /** What a wildcard receive has matched, for the matcher, which asks no more once it knows. */
  long peek(FollowedRequest request) {
    synchronized (request) {
      long match = request.look(library, caller.scratch);
      if (match != Envelope.NONE && request.isAbandoned) {
        release(request);
        table.remove(request);
      }
      return match;
    }
  }

  private void post(FollowedRequest request) {
    long comm = request.comm.handle;
    long selector = Selectors.of(request.peer, request.tag);
    PostedReceive posted = matcher.beforeCancellablePost(request.comm.number, selector);
    long pinned = posted.pinned();
    request.posted = posted;
    if (request.isWithheld()) {
      // Bad arguments must still fail, as they did in the recorded run.
      long unused =
          library.requests.free(
              library.receives.recvInit(
                  comm, request.buffer, request.count, request.type, request.peer, request.tag));
    } else if (request.persistent != 0 && pinned == selector) {
      request.real = startPersistent(request);
    } else {
      request.real =
          library.receives.iRecv(
              comm,
              request.buffer,
              request.count,
              request.type,
              Selectors.source(pinned),
              Selectors.tag(pinned));
    }
    if (request.persistent == 0) {
      request.layout = caller.layout(request.type);
    }
    request.needsCare = request.comm.needsCare(library);
    matcher.posted(posted, request);
  }

  private long startPersistent(FollowedRequest request) {
    request.persistent = library.requests.start(caller.scratch, request.persistent);
    return request.persistent;
  }

  private void completeWithCare(FollowedRequest request, long[] status) {
    if (request.barrier != 0) {
      long unused = library.requests.waitFor(request.barrier);
      request.barrier = 0;
    }
    while (request.look(library, caller.scratch) == Envelope.NONE) {
      // Each look drives the library's progress, as its own wait would.
    }
    try {
      long unused = library.requests.waitStatus(request.real, status);
    } catch (Exception truncated) {
      reportMatch(request, request.match);
      request.deactivate(library.nullRequest);
      throw truncated;
    }
  }

  private void withheld(FollowedRequest request, long[] status) {
    PostedReceive posted = request.posted;
    if (posted != null && posted.pinned() == Envelope.NONE) {
      throw matcher.awaitWithheld(posted);
    }
    Statuses.setCancelled(status);
  }

  private boolean cancelsInTime(FollowedRequest request) {
    synchronized (request) {
      if (request.match == Envelope.NONE) {
        library.requests.cancel(request.real);
      }
      return request.look(library, caller.scratch) == Envelope.CANCELLED;
    }
  }

  /** The program is about to see the status. */
  private void report(long handle, long[] status) {
    FollowedRequest request = table.find(handle);
    Statuses.clearError(status);
    if (request == null) {
      if (RequestTable.isSend(handle)) {
        Statuses.setSent(status);
      }
    } else if (request.isActive
        && (request.purpose == Purpose.SEND || request.purpose == Purpose.COLLECTIVE)) {
      Statuses.setSent(status);
      caller.transfers.ended(request, Envelope.NONE);
    } else if (request.isActive) {
      long match = Statuses.match(status);
      if (match == Envelope.CANCELLED) {
        Statuses.setCancelled(status);
      }
      if (!request.isReported) {
        caller.observeData(request.buffer, 0, request.layout, status[Statuses.BYTES]);
        reportMatch(request, match);
      }
    }
  }

  private void reportMatch(FollowedRequest request, long match) {
    PostedReceive posted = request.posted;
    if (posted != null && !request.isReported) {
      request.match = match;
      matcher.afterWait(request.comm.number, posted, match);
      if (match != Envelope.CANCELLED && request.comm.shadow != 0) {
        caller.turn.begin();
        try {
          caller.stamps.receive(request.comm, match);
        } finally {
          caller.turn.end();
        }
      }
      caller.transfers.ended(request, match);
    }
    request.isReported = true;
  }

  private void release(FollowedRequest request) {
    if (request.real != library.nullRequest && request.real != request.persistent) {
      long unused = library.requests.free(request.real);
    }
    if (request.persistent != 0) {
      long unused = library.requests.free(request.persistent);
    }
  }
}
