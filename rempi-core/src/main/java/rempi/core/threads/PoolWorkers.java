package rempi.core.threads;

import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The threads that run a rank's fork-join tasks. A task that only computes is no thread of the
 * recording, and yet a rank that waits for it has not come to a standstill.
 */
public final class PoolWorkers {
  public interface Worker {
    Thread thread();

    /** As of some recent moment: whether it is in a task that has no status of its own. */
    boolean isInUnknownTask();
  }

  private final Map<Long, Worker> byId = new ConcurrentHashMap<>();

  public void add(Worker worker) {
    byId.put(worker.thread().getId(), worker);
  }

  public boolean isAnyRunning() {
    for (Iterator<Worker> each = byId.values().iterator(); each.hasNext(); ) {
      Worker worker = each.next();
      Thread.State state = worker.thread().getState();
      // An idle worker also waits with a time limit.
      if (state == Thread.State.RUNNABLE
          || (state == Thread.State.TIMED_WAITING && worker.isInUnknownTask())) {
        return true;
      }
      if (state == Thread.State.TERMINATED) {
        each.remove();
      }
    }
    return false;
  }
}
