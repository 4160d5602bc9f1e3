package rempi.agent.ompi.binding;

import java.util.Arrays;
import rempi.core.matching.Envelope;

/** Reads the array behind a {@code mpi.Status}, and evens out the parts that depend on timing. */
final class Statuses {
  static final int LENGTH = 6;
  static final int SOURCE = 0;
  static final int TAG = 1;
  static final int BYTES = 4;
  static final int INDEX = 5;
  private static final int ERROR = 2;
  private static final int CANCELLED = 3;

  private Statuses() {}

  static long match(long[] status) {
    return status[CANCELLED] != 0
        ? Envelope.CANCELLED
        : Envelope.of((int) status[SOURCE], (int) status[TAG]);
  }

  static void copy(long[] from, long[] to) {
    System.arraycopy(from, 0, to, 0, LENGTH);
  }

  /** Open MPI leaves the error as it found it on the stack. A real one is thrown. */
  static void clearError(long[] status) {
    status[ERROR] = 0;
  }

  /** As for a null request. */
  static void setEmpty(long[] status) {
    Arrays.fill(status, 0);
    status[SOURCE] = Selectors.ANY;
    status[TAG] = Selectors.ANY;
  }

  /** Open MPI leaves the rest as an earlier request had it. */
  static void setCancelled(long[] status) {
    setEmpty(status);
    status[CANCELLED] = 1;
  }

  /** As for a send that left at once. One that had to queue gets another, by timing alone. */
  static void setSent(long[] status) {
    setEmpty(status);
    status[SOURCE] = Selectors.PROC_NULL;
  }
}
