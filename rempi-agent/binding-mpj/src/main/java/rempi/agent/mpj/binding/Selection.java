package rempi.agent.mpj.binding;

import mpi.Request;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Matcher;
import rempi.core.rank.RankThread;
import rempi.core.trail.Op;
import rempi.core.trail.ReplayingTrail;

/**
 * A thread's current call of Test, Waitany or their kin. MPJ's own loop over the requests runs in
 * both modes, with all its habits. In a replay it sees just the recorded requests as complete.
 */
final class Selection {
  private static final Request[] NO_REQUESTS = {};

  private final RankThread thread;
  private final boolean mayBeDoomed;
  private final Request[] single = new Request[1];
  private final IntArrayList dictated = new IntArrayList();
  private final IntArrayList completed = new IntArrayList();
  private Request[] requests = NO_REQUESTS;
  private @Nullable Op op;
  private long missesLeft = -1;
  private int lastCompleted = -1;

  Selection(RankThread thread, boolean mayBeDoomed) {
    this.thread = thread;
    this.mayBeDoomed = mayBeDoomed;
  }

  void begin(Op op, @Nullable Object target) {
    this.op = op;
    if (target instanceof Request request) {
      single[0] = request;
      requests = single;
    } else {
      requests = target == null ? NO_REQUESTS : (Request[]) target;
    }
    missesLeft = op.isPoll() ? -1 : requests.length;
    if (!op.isPoll() && thread.trail() instanceof ReplayingTrail replay && replay.isAtEnd()) {
      awaitAll();
    }
    thread.matcher().beforeSelect(requests.length, op.isPoll(), dictated);
    if (!dictated.isEmpty()) {
      revealDictated(true);
    }
    thread.waitsInLibrary(!op.isPoll());
  }

  /** Listing thousands of requests is worth it only for a call that goes round in vain. */
  void missed() {
    if (missesLeft >= 0 && missesLeft-- == 0) {
      awaitAll();
    }
  }

  /** Whether a request must look incomplete unless it has been revealed. */
  boolean hidesCompletions() {
    return op != null && thread.matcher().dictates();
  }

  /** Requests tend to complete in the order of the array, also from one call to the next. */
  void completing(FollowedRequest request) {
    if (op == Op.TESTALL) {
      completed.clear();
      completed.addInt(Matcher.ALL);
    } else if (op != null) {
      int likely =
          completed.size() < dictated.size()
              ? dictated.getInt(completed.size())
              : lastCompleted + 1;
      int from = Math.max(0, Math.min(likely, requests.length));
      int index = indexOf(request, from, requests.length);
      lastCompleted = index >= 0 ? index : indexOf(request, 0, from);
      if (lastCompleted >= 0) {
        completed.addInt(lastCompleted);
      }
    }
  }

  void end() {
    if (op != null) {
      thread.matcher().afterSelect(requests.length, op.isPoll(), completed);
      revealDictated(false);
      dictated.clear();
      completed.clear();
      requests = NO_REQUESTS;
      missesLeft = -1;
      op = null;
    }
  }

  private int indexOf(FollowedRequest request, int from, int to) {
    for (int index = from; index < to; index++) {
      if (requests[index] != null && requests[index].req == request && active(index) != null) {
        return index;
      }
    }
    return -1;
  }

  private void awaitAll() {
    for (int index = 0; index < requests.length; index++) {
      FollowedRequest request = active(index);
      if (request != null) {
        thread.traffic().await(request.transfer);
      }
    }
  }

  private void revealDictated(boolean reveal) {
    boolean all = !dictated.isEmpty() && dictated.getInt(0) == Matcher.ALL;
    for (int i = 0; i < (all ? requests.length : dictated.size()); i++) {
      FollowedRequest request = active(all ? i : dictated.getInt(i));
      if (request != null) {
        if (reveal && !mayBeDoomed) {
          request.settle(thread);
        }
        request.reveal(reveal);
      } else if (reveal && !all) {
        // The recorded request is not there to complete, which the matcher reports.
        thread.matcher().afterSelect(requests.length, true, completed);
      }
    }
  }

  private @Nullable FollowedRequest active(int index) {
    Request request = index >= 0 && index < requests.length ? requests[index] : null;
    return request != null && !request.Is_null() && request.req instanceof FollowedRequest followed
        ? followed
        : null;
  }
}
