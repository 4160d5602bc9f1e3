package rempi.apps.ompi;

import static mpi.MPI.ANY_SOURCE;
import static mpi.MPI.INT;

import java.nio.IntBuffer;
import java.util.concurrent.locks.LockSupport;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;

/**
 * The shape of the Monte Carlo Benchmark: each rank feeds the next three from a {@code testSome}
 * loop, and its count of idle polls goes into the values. A tree reduction runs in the same loop.
 * Argument: messages per neighbour.
 */
public final class MiniMcb {
  private static final int NEIGHBOURS = 3;
  private static final int PARTICLE = 1;
  private static final int TALLY = 2;
  private static final long WORK_NANOS = 100_000;

  private final Trial trial;
  private final int messages;
  private final int[] tally = new int[1];
  private int sent;

  private MiniMcb(Trial trial, int perNeighbour) {
    this.trial = trial;
    messages = NEIGHBOURS * Math.max(1, perNeighbour);
  }

  public static void main(String[] args) throws MPIException {
    Example.run("mini-mcb", args, 40, (trial, size) -> new MiniMcb(trial, size).run());
  }

  private long run() throws MPIException {
    int children = Math.max(0, Math.min(2, trial.size - 1 - 2 * trial.rank));
    var inbox = new IntBuffer[NEIGHBOURS + children];
    var receives = new Request[inbox.length];
    for (int slot = 0; slot < inbox.length; slot++) {
      inbox[slot] = MPI.newIntBuffer(1);
      receives[slot] =
          trial.world.iRecv(inbox[slot], 1, INT, ANY_SOURCE, slot < NEIGHBOURS ? PARTICLE : TALLY);
    }
    while (sent < NEIGHBOURS) {
      forward();
    }
    for (int left = messages + children; left > 0; ) {
      LockSupport.parkNanos(WORK_NANOS);
      Status[] arrivals = Request.testSomeStatus(receives);
      tally[0] += arrivals.length == 0 ? 1 : 0;
      for (Status arrival : arrivals) {
        int slot = arrival.getIndex();
        trial.see(arrival.getSource());
        tally[0] = tally[0] * 31 + inbox[slot].get(0);
        left--;
        if (slot < NEIGHBOURS && sent < messages) {
          receives[slot] = trial.world.iRecv(inbox[slot], 1, INT, ANY_SOURCE, PARTICLE);
          forward();
        }
      }
    }
    if (trial.rank > 0) {
      trial.world.bSend(tally, 1, INT, (trial.rank - 1) / 2, TALLY);
    }
    trial.see(tally[0]);
    return (long) messages + children;
  }

  private void forward() throws MPIException {
    trial.pause();
    trial.world.bSend(tally, 1, INT, (trial.rank + 1 + sent++ % NEIGHBOURS) % trial.size, PARTICLE);
  }
}
