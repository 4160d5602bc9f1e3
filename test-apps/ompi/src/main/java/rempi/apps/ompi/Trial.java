package rempi.apps.ompi;

import java.nio.IntBuffer;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import mpi.Comm;
import mpi.Intracomm;
import mpi.MPI;
import mpi.MPIException;
import mpi.Request;
import mpi.Status;
import org.jspecify.annotations.Nullable;

/** One race on one rank: its pauses, and a hash of all that it saw, in order. */
final class Trial {
  /** Messages per sender: enough that two runs never agree by chance. */
  static final int ROUNDS = 24;

  private static final int LONGEST_PAUSE_NANOS = 1_000_000;

  final Intracomm world = MPI.COMM_WORLD;
  final int rank = world.getRank();
  final int size = world.getSize();

  /** How many messages rank 0 gets from {@link #feed}. */
  final int total = ROUNDS * (size - 1);

  private final @Nullable SplittableRandom random;
  private long hash;

  Trial() throws MPIException {
    Long seed = Long.getLong("jitter");
    random = seed == null ? null : new SplittableRandom(seed * 1_000_003 + rank);
  }

  void pause() {
    if (random != null) {
      LockSupport.parkNanos(random.nextInt(LONGEST_PAUSE_NANOS));
    }
  }

  /** Every rank but 0 sends it messages of one to three ints. Returns whether this one did. */
  boolean feed(Comm comm) throws MPIException {
    for (int round = 0; rank > 0 && round < ROUNDS; round++) {
      pause();
      comm.send(new int[] {rank, round, 7}, 1 + round % 3, MPI.INT, 0, round % 2);
    }
    return rank > 0;
  }

  Request postAny(IntBuffer buffer) throws MPIException {
    return world.iRecv(buffer, 3, MPI.INT, MPI.ANY_SOURCE, MPI.ANY_TAG);
  }

  void see(long value) {
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15L;
    hash ^= hash >>> 29;
  }

  /** Every field of a status, or a miss for null. Returns whether there was one. */
  boolean see(@Nullable Status status) throws MPIException {
    if (status == null) {
      see(-1);
      return false;
    }
    see(status.getSource());
    see(status.getTag());
    see(status.getIndex());
    see(status.getCount(MPI.INT));
    see(status.isCancelled() ? 1 : 0);
    return true;
  }

  /** Collective: rank 0 prints one line for what all the ranks saw. */
  void print(String label) throws MPIException {
    long[] hashes = new long[size];
    world.allGather(new long[] {hash}, 1, MPI.LONG, hashes, 1, MPI.LONG);
    if (rank == 0) {
      for (long each : hashes) {
        see(each);
      }
      System.out.printf("%s digest=%016x%n", label, hash);
    }
  }

  static void require(boolean holds, String what) {
    if (!holds) {
      throw new AssertionError(what);
    }
  }
}
