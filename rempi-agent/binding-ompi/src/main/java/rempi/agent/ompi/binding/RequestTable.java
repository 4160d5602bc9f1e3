package rempi.agent.ompi.binding;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives the program handles of our own for the requests that we follow. A replay can then withhold
 * a receive, or post a persistent one anew with each recorded source, behind an unchanging handle.
 * The library's handles are aligned pointers, which leaves the two lowest bits to tell ours apart.
 */
final class RequestTable {
  private static final long FOLLOWED = 1;
  private static final long SEND = 2;
  private static final int MARK_BITS = 2;

  private final long nullRequest;
  private final boolean isConcurrent;
  private final ArrayDeque<FollowedRequest> spare = new ArrayDeque<>();
  private volatile FollowedRequest[] all = new FollowedRequest[16];
  private int made;

  RequestTable(Library library) {
    nullRequest = library.nullRequest;
    isConcurrent = library.isConcurrent;
  }

  /** A short send needs no entry, only a mark for the sake of its status. */
  static long markSend(long real) {
    return real | SEND;
  }

  static boolean isSend(long handle) {
    return (handle & SEND) != 0;
  }

  FollowedRequest add(FollowedRequest.Purpose purpose, Communicator comm, int peer, int tag) {
    FollowedRequest request;
    if (isConcurrent) {
      synchronized (this) {
        request = take();
      }
    } else {
      request = take();
    }
    request.reset(purpose, comm, peer, tag, nullRequest);
    return request;
  }

  void remove(FollowedRequest request) {
    request.buffer = null;
    if (isConcurrent) {
      synchronized (this) {
        spare.push(request);
      }
    } else {
      spare.push(request);
    }
  }

  @Nullable FollowedRequest find(long handle) {
    return (handle & FOLLOWED) == 0 ? null : all[(int) (handle >>> MARK_BITS)];
  }

  /** What to give the library for one of the program's handles. */
  long real(long handle) {
    FollowedRequest request = find(handle);
    return request == null ? handle & ~SEND : request.real;
  }

  boolean isActive(long handle) {
    FollowedRequest request = find(handle);
    return request == null ? handle != nullRequest : request.isActive;
  }

  private FollowedRequest take() {
    FollowedRequest request = spare.poll();
    if (request == null) {
      FollowedRequest[] table = made < all.length ? all : Arrays.copyOf(all, 2 * made);
      request = new FollowedRequest((long) made << MARK_BITS | FOLLOWED);
      table[made++] = request;
      all = table;
    }
    return request;
  }
}
