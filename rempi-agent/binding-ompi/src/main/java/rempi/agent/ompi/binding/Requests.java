package rempi.agent.ompi.binding;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import rempi.agent.ompi.binding.Selection.Extent;
import rempi.agent.ompi.binding.Selection.Result;
import rempi.hooks.OmpiNatives;

/** The many forms of wait and test, each as a {@link Selection} and a way to say its result. */
final class Requests implements OmpiNatives.Requests {
  private final Caller caller;
  private final Library library;
  private final Selection selection;
  private final long[] single = new long[1];

  Requests(Caller caller) {
    this.caller = caller;
    library = caller.library;
    selection = new Selection(caller);
  }

  @Override
  public long start(Object self, long request) {
    FollowedRequest persistent = caller.table.find(request);
    if (persistent == null) {
      return library.requests.start(self, request);
    }
    caller.part(persistent);
    if (persistent.isActive && persistent.purpose == FollowedRequest.Purpose.RECEIVE) {
      throw caller.refuse("The program starts a persistent receive that is still active.");
    }
    caller.transfers.start(persistent, persistent.count, persistent.type);
    caller.lifecycle.start(persistent);
    return request;
  }

  @Override
  public void startAll(long[] requests) {
    for (int i = 0; i < requests.length; i++) {
      requests[i] = start(caller.scratch, requests[i]);
    }
  }

  @Override
  public void cancel(long request) {
    caller.lifecycle.cancel(request);
  }

  @Override
  public long free(long request) {
    return caller.lifecycle.free(request);
  }

  @Override
  public @Nullable Object getStatus(Object self, long request) {
    if (!isComplete(request)) {
      return null;
    }
    caller.lifecycle.inspect(request, first());
    return library.newStatus(withoutIndex(first()));
  }

  @Override
  public long waitFor(long request) {
    return waitStatus(request, first());
  }

  @Override
  public long waitStatus(long request, long[] status) {
    caller.transfers.await(request);
    return caller.lifecycle.complete(request, status);
  }

  @Override
  public boolean test(Object self, long request) {
    boolean complete = isComplete(request);
    if (complete) {
      library.setHandle(self, caller.lifecycle.complete(request, first()));
    }
    return complete;
  }

  @Override
  public @Nullable Object testStatus(Object self, long request) {
    return test(self, request) ? library.newStatus(withoutIndex(first())) : null;
  }

  @Override
  public int waitAny(long[] requests) {
    return index(any(requests, false));
  }

  @Override
  public void waitAnyStatus(long[] requests, long[] status) {
    Statuses.copy(requireNonNull(any(requests, false)), status);
  }

  @Override
  public int testAny(long[] requests) {
    return index(any(requests, true));
  }

  @Override
  public @Nullable Object testAnyStatus(long[] requests) {
    long[] status = any(requests, true);
    return status == null ? null : library.newStatus(status);
  }

  @Override
  public void waitAll(long[] requests) {
    selection.completeAll(requests);
  }

  @Override
  public Object[] waitAllStatus(long[] requests) {
    waitAll(requests);
    return statuses(requests.length);
  }

  @Override
  public boolean testAll(long[] requests) {
    Result result = selection.select(requests, Extent.ALL, true);
    if (result == Result.IDLE) {
      waitAll(requests);
    }
    return result != Result.MISS;
  }

  @Override
  public Object @Nullable [] testAllStatus(long[] requests) {
    return testAll(requests) ? statuses(requests.length) : null;
  }

  @Override
  public int @Nullable [] waitSome(long[] requests) {
    return some(requests, false) ? selection.indices.toIntArray() : null;
  }

  @Override
  public Object @Nullable [] waitSomeStatus(long[] requests) {
    return some(requests, false) ? statuses(selection.indices.size()) : null;
  }

  @Override
  public int @Nullable [] testSome(long[] requests) {
    return some(requests, true) ? selection.indices.toIntArray() : null;
  }

  @Override
  public Object @Nullable [] testSomeStatus(long[] requests) {
    return some(requests, true) ? statuses(selection.indices.size()) : null;
  }

  private boolean isComplete(long request) {
    single[0] = request;
    return !caller.table.isActive(request) || selection.choose(single, Extent.ANY, true);
  }

  /** The status of the request that was chosen, or null for a miss. */
  private long @Nullable [] any(long[] requests, boolean poll) {
    Result result = selection.select(requests, Extent.ANY, poll);
    if (result == Result.IDLE) {
      Statuses.setEmpty(first());
      first()[Statuses.INDEX] = library.undefined;
    }
    return result == Result.MISS ? null : first();
  }

  private boolean some(long[] requests, boolean poll) {
    return selection.select(requests, Extent.SOME, poll) != Result.IDLE;
  }

  private int index(long @Nullable [] status) {
    return status == null ? library.undefined : (int) status[Statuses.INDEX];
  }

  private Object[] statuses(int count) {
    Object[] statuses = library.newStatusArray(count);
    for (int place = 0; place < count; place++) {
      statuses[place] = library.newStatus(selection.status(place));
    }
    return statuses;
  }

  private long[] first() {
    return selection.status(0);
  }

  private static long[] withoutIndex(long[] status) {
    status[Statuses.INDEX] = 0;
    return status;
  }
}
