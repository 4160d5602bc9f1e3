package rempi.core.threads;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The threads that run a rank's fork-join tasks. A task that only computes is no thread of the
 * recording, and yet a rank that waits for it has not come to a standstill.
 */
public final class PoolWorkers {
  private final Map<Long, Thread> byId = new ConcurrentHashMap<>();

  public void add(Thread worker) {
    byId.put(worker.getId(), worker);
  }

  public boolean isAnyRunning() {
    byId.values().removeIf(worker -> worker.getState() == Thread.State.TERMINATED);
    for (Thread worker : byId.values()) {
      if (worker.getState() == Thread.State.RUNNABLE) {
        return true;
      }
    }
    return false;
  }
}
