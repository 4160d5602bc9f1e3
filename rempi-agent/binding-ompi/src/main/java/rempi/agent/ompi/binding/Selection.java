package rempi.agent.ompi.binding;

import java.util.Arrays;
import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;
import rempi.core.matching.Matcher;

/**
 * A thread's current call that chooses among requests. In a recording the library chooses; a replay
 * waits for just the recorded ones.
 */
final class Selection {
  enum Extent {
    ANY,
    SOME,
    ALL
  }

  enum Result {
    MISS,
    /** No request was active, so that there was nothing to choose. */
    IDLE,
    HIT
  }

  /** After a hit of any or some, those that were chosen. */
  final IntArrayList indices = new IntArrayList();

  private final Caller caller;
  private final Library library;
  private final RequestTable table;
  private final Matcher matcher;
  private long[][] statuses = new long[0][];
  private long[] reals = new long[0];

  Selection(Caller caller) {
    this.caller = caller;
    library = caller.library;
    table = caller.table;
    matcher = caller.thread.matcher();
  }

  /** The status of the request that this call completed after so many others. */
  long[] status(int place) {
    if (place >= statuses.length) {
      statuses = Arrays.copyOf(statuses, 2 * place + 1);
    }
    if (statuses[place] == null) {
      statuses[place] = new long[Statuses.LENGTH];
    }
    return statuses[place];
  }

  /** Chooses and completes, and leaves the new handles in the array. */
  Result select(long[] handles, Extent extent, boolean poll) {
    boolean anyActive = false;
    boolean needsCare = false;
    for (long handle : handles) {
      FollowedRequest request = table.find(handle);
      anyActive |= table.isActive(handle);
      needsCare |= request != null && request.needsCare;
    }
    if (!anyActive) {
      return Result.IDLE;
    }
    if (!poll) {
      caller.transfers.await(handles);
    }
    boolean libraryCompletes = !matcher.dictates() && !needsCare;
    if (!(libraryCompletes ? askLibrary(handles, extent, poll) : choose(handles, extent, poll))) {
      return Result.MISS;
    }
    complete(handles, extent == Extent.ALL, libraryCompletes);
    return Result.HIT;
  }

  /** Completes every request. That is no choice, so nothing is recorded. */
  void completeAll(long[] handles) {
    caller.transfers.await(handles);
    complete(handles, true, false);
  }

  /** Only chooses, and returns whether it chose any. The requests are still to be completed. */
  boolean choose(long[] handles, Extent extent, boolean poll) {
    indices.clear();
    if (matcher.dictates()) {
      dictate(handles, poll);
    } else {
      do {
        scan(handles, extent);
      } while (!poll && indices.isEmpty());
    }
    matcher.afterSelect(handles.length, poll, indices);
    return !indices.isEmpty();
  }

  private void complete(long[] handles, boolean all, boolean libraryHas) {
    for (int place = 0; place < (all ? handles.length : indices.size()); place++) {
      int index = all ? place : indices.getInt(place);
      long[] status = status(place);
      handles[index] =
          libraryHas
              ? caller.lifecycle.completed(handles[index], status)
              : caller.lifecycle.complete(handles[index], status);
      status[Statuses.INDEX] = all ? 0 : index;
    }
  }

  private void dictate(long[] handles, boolean poll) {
    matcher.beforeSelect(handles.length, poll, indices);
    // A request that is not there to complete is left out, which the matcher reports.
    for (int place = indices.size() - 1; place >= 0; place--) {
      int index = indices.getInt(place);
      if (index != Matcher.ALL && !table.isActive(handles[index])) {
        indices.removeAt(place);
      }
    }
    caller.replayedPoll(!indices.isEmpty());
  }

  private void scan(long[] handles, Extent extent) {
    for (int index = 0; index < handles.length; index++) {
      if (!table.isActive(handles[index])) {
        continue;
      }
      boolean complete = caller.lifecycle.statusIfComplete(handles[index]) != null;
      if (complete && extent != Extent.ALL) {
        indices.addInt(index);
      }
      if (complete ? extent == Extent.ANY : extent == Extent.ALL) {
        return;
      }
    }
    if (extent == Extent.ALL) {
      indices.addInt(Matcher.ALL);
    }
  }

  private boolean askLibrary(long[] handles, Extent extent, boolean poll) {
    if (reals.length != handles.length) {
      reals = new long[handles.length];
    }
    for (int index = 0; index < handles.length; index++) {
      reals[index] = table.real(handles[index]);
    }
    indices.clear();
    switch (extent) {
      case ANY -> askForAny(handles, poll);
      case SOME ->
          keep(
              handles,
              poll
                  ? library.requests.testSomeStatus(reals)
                  : library.requests.waitSomeStatus(reals),
              false);
      case ALL -> keep(handles, library.requests.testAllStatus(reals), true);
    }
    matcher.afterSelect(handles.length, poll, indices);
    return !indices.isEmpty();
  }

  private void askForAny(long[] handles, boolean poll) {
    long[] status = status(0);
    if (poll) {
      Object found = library.requests.testAnyStatus(reals);
      if (found == null) {
        return;
      }
      Statuses.copy(library.fieldsOf(found), status);
    } else {
      library.requests.waitAnyStatus(reals, status);
    }
    indices.addInt((int) status[Statuses.INDEX]);
    noteMatch(handles[indices.getInt(0)], status);
  }

  private void keep(long[] handles, Object @Nullable [] found, boolean all) {
    for (int place = 0; found != null && place < found.length; place++) {
      long[] status = status(place);
      Statuses.copy(library.fieldsOf(found[place]), status);
      int index = all ? place : (int) status[Statuses.INDEX];
      if (!all || place == 0) {
        indices.addInt(all ? Matcher.ALL : index);
      }
      noteMatch(handles[index], status);
    }
  }

  /** The library has freed the request, and the matcher may ask about it before its turn. */
  private void noteMatch(long handle, long[] status) {
    FollowedRequest request = table.find(handle);
    if (request != null && request.isActive) {
      request.match = Statuses.match(status);
    }
  }
}
