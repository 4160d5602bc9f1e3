package rempi.apps.ompi;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Map;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;
import org.jspecify.annotations.Nullable;

/** Rank 0 posts wildcard receives in batches, and completes them by each wait and test call. */
final class Completions {
  private static final int BATCH = 4;

  /** Completes some or none of the requests, of which {@code first} is the next one due. */
  private interface Way {
    void complete(Trial trial, Request[] all, Request first) throws MPIException;
  }

  private Completions() {}

  static void addTo(Map<String, Units.Case> cases) {
    add(cases, "waitFor", (trial, all, first) -> first.waitFor());
    add(cases, "waitStatus", (trial, all, first) -> trial.see(first.waitStatus()));
    add(cases, "test", (trial, all, first) -> trial.see(first.test() ? 1 : 0));
    add(cases, "testStatus", (trial, all, first) -> trial.see(first.testStatus()));
    add(cases, "getStatus", Completions::getStatus);
    add(cases, "waitAny", (trial, all, first) -> trial.see(Request.waitAny(all)));
    add(cases, "waitAnyStatus", (trial, all, first) -> trial.see(Request.waitAnyStatus(all)));
    add(cases, "testAny", (trial, all, first) -> trial.see(Request.testAny(all)));
    add(cases, "testAnyStatus", (trial, all, first) -> trial.see(Request.testAnyStatus(all)));
    add(cases, "waitAll", (trial, all, first) -> Request.waitAll(all));
    add(cases, "waitAllStatus", (trial, all, first) -> see(trial, Request.waitAllStatus(all)));
    add(cases, "testAll", (trial, all, first) -> trial.see(Request.testAll(all) ? 1 : 0));
    add(cases, "testAllStatus", (trial, all, first) -> see(trial, Request.testAllStatus(all)));
    add(cases, "waitSome", (trial, all, first) -> see(trial, Request.waitSome(all)));
    add(cases, "waitSomeStatus", (trial, all, first) -> see(trial, Request.waitSomeStatus(all)));
    add(cases, "testSome", (trial, all, first) -> see(trial, Request.testSome(all)));
    add(cases, "testSomeStatus", (trial, all, first) -> see(trial, Request.testSomeStatus(all)));
  }

  private static void add(Map<String, Units.Case> cases, String name, Way way) {
    cases.put(name, trial -> run(trial, way));
  }

  private static void run(Trial trial, Way way) throws MPIException {
    IntBuffer values = MPI.newIntBuffer(3 * BATCH);
    Request[] all = new Request[BATCH];
    for (int left = trial.feed(trial.world) ? 0 : trial.total; left > 0; left -= BATCH) {
      for (int i = 0; i < BATCH; i++) {
        all[i] = trial.postAny(MPI.slice(values, 3 * i));
      }
      for (int i = 0; i < BATCH; i++) {
        while (!all[i].isNull()) {
          way.complete(trial, all, all[i]);
        }
        trial.see(values.get(3 * i));
      }
      // With only null requests, too.
      way.complete(trial, all, all[0]);
    }
  }

  private static void getStatus(Trial trial, Request[] all, Request first) throws MPIException {
    if (trial.see(first.getStatus())) {
      trial.see(first.waitStatus());
      trial.see(all.length);
    }
  }

  private static void see(Trial trial, Status @Nullable [] statuses) throws MPIException {
    trial.see(statuses == null ? -1 : statuses.length);
    for (int i = 0; statuses != null && i < statuses.length; i++) {
      trial.see(statuses[i]);
    }
  }

  private static void see(Trial trial, int @Nullable [] indices) {
    trial.see(indices == null ? -1 : Arrays.hashCode(indices));
  }
}
