package rempi.apps;

import java.util.concurrent.locks.LockSupport;
import mpi.Intracomm;
import mpi.MPI;
import mpi.Request;
import mpi.Status;

/**
 * The shape of the Monte Carlo Benchmark: each rank feeds the next three from a {@code Testsome}
 * loop, and its count of idle polls goes into the values. A tree reduction runs in the same loop.
 * Argument: messages per neighbour.
 */
public final class MiniMcb {
  private static final int NEIGHBOURS = 3;
  private static final int PARTICLE = 1;
  private static final int TALLY = 2;
  private static final long WORK_NANOS = 100_000;

  private final Intracomm world = MPI.COMM_WORLD;
  private final Jitter jitter = new Jitter(world.Rank());
  private final Digest seen = new Digest();
  private final Outbox outbox = new Outbox();
  private final int messages;
  private int sent;
  private int tally = world.Rank();

  private MiniMcb(int messagesPerNeighbour) {
    messages = NEIGHBOURS * Math.max(1, messagesPerNeighbour);
  }

  public static void main(String[] args) {
    new MiniMcb(new Sizes(MPI.Init(args)).get(0, 40)).run();
    MPI.Finalize();
  }

  private void run() {
    int children = Math.max(0, Math.min(2, world.Size() - 1 - 2 * world.Rank()));
    int[] inbox = new int[NEIGHBOURS + children];
    var receives = new Request[inbox.length];
    for (int i = 0; i < inbox.length; i++) {
      receives[i] =
          world.Irecv(inbox, i, 1, MPI.INT, MPI.ANY_SOURCE, i < NEIGHBOURS ? PARTICLE : TALLY);
    }
    while (sent < NEIGHBOURS) {
      forward();
    }
    for (int left = messages + children; left > 0; ) {
      LockSupport.parkNanos(WORK_NANOS);
      Status[] arrivals = Request.Testsome(receives);
      seen.add(arrivals.length);
      tally += arrivals.length == 0 ? 1 : 0;
      for (Status arrival : arrivals) {
        int slot = arrival.index;
        seen.add(arrival);
        tally = tally * 31 + inbox[slot];
        left--;
        if (slot < NEIGHBOURS && sent < messages) {
          receives[slot] = world.Irecv(inbox, slot, 1, MPI.INT, MPI.ANY_SOURCE, PARTICLE);
          forward();
        }
      }
    }
    if (world.Rank() != 0) {
      outbox.send((world.Rank() - 1) / 2, TALLY, tally);
    }
    outbox.flush();
    seen.print("mini-mcb tally=" + tally);
  }

  private void forward() {
    jitter.pauseOneTimeIn(4);
    outbox.send((world.Rank() + 1 + sent++ % NEIGHBOURS) % world.Size(), PARTICLE, tally);
  }
}
