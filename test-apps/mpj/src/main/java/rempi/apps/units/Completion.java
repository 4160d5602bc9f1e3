package rempi.apps.units;

import mpi.Request;
import mpi.Status;
import org.jspecify.annotations.Nullable;

/** The eight calls that complete requests. */
enum Completion {
  WAIT,
  WAITANY,
  WAITSOME,
  WAITALL,
  TEST,
  TESTANY,
  TESTSOME,
  TESTALL;

  /** Makes this call until no request is active, and notes all that it returns. */
  void finish(Trial trial, Request[] requests) {
    for (Request first; (first = firstActive(requests)) != null; ) {
      Status[] done = call(first, requests);
      if (done == null || done.length == 0) {
        trial.missed();
        continue;
      }
      trial.seen.add(done.length);
      for (Status status : done) {
        trial.seen.add(status);
      }
    }
  }

  private Status @Nullable [] call(Request first, Request[] requests) {
    return switch (this) {
      case WAIT -> one(first.Wait());
      case WAITANY -> one(Request.Waitany(requests));
      case WAITSOME -> Request.Waitsome(requests);
      case WAITALL -> Request.Waitall(requests);
      case TEST -> one(first.Test());
      case TESTANY -> one(Request.Testany(requests));
      case TESTSOME -> Request.Testsome(requests);
      case TESTALL -> Request.Testall(requests);
    };
  }

  private static Status[] one(@Nullable Status status) {
    return status == null ? new Status[0] : new Status[] {status};
  }

  private static @Nullable Request firstActive(Request[] requests) {
    for (Request request : requests) {
      if (request != null && !request.Is_null()) {
        return request;
      }
    }
    return null;
  }
}
