package rempi.apps;

import java.util.ArrayDeque;
import mpi.MPI;
import mpi.Request;

/** Sends that never block, which MPJ's {@code Send} does on multicore until it is received. */
final class Outbox {
  /** Small enough that a long run does not hoard MPJ's buffers. */
  private static final int BACKLOG = 256;

  private final ArrayDeque<Request> pending = new ArrayDeque<>();

  void send(int destination, int tag, int... values) {
    pending.add(MPI.COMM_WORLD.Isend(values, 0, values.length, MPI.INT, destination, tag));
    while (pending.size() > BACKLOG && pending.getFirst().Test() != null) {
      pending.removeFirst();
    }
  }

  void flush() {
    while (!pending.isEmpty()) {
      pending.removeFirst().Wait();
    }
  }
}
