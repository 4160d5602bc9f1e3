package rempi.bench.scale;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/**
 * What one thread has spent.
 *
 * @param allocated all bytes, kept or not, and so a bound on its heap
 */
record Cost(long cpuNanos, long allocated) {
  static final Cost NONE = new Cost(0, 0);

  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  static Cost of(Runnable work) {
    long cpu = THREADS.getCurrentThreadCpuTime();
    long bytes = THREADS.getCurrentThreadAllocatedBytes();
    work.run();
    return new Cost(
        THREADS.getCurrentThreadCpuTime() - cpu, THREADS.getCurrentThreadAllocatedBytes() - bytes);
  }

  Cost plus(Cost other) {
    return new Cost(cpuNanos + other.cpuNanos, allocated + other.allocated);
  }

  Cost over(int ranks) {
    return new Cost(cpuNanos / ranks, allocated / ranks);
  }
}
