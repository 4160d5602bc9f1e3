package rempi.apps;

import mpi.MPI;
import mpi.Status;
import org.jspecify.annotations.Nullable;

/** A hash of all that a rank saw, in order. */
public final class Digest {
  private long hash;

  public void add(long value) {
    hash = (hash + value + 1) * 0x9E3779B97F4A7C15L;
    hash ^= hash >>> 29;
  }

  public void add(int[] values) {
    for (int value : values) {
      add(value);
    }
  }

  public void add(String text) {
    add(text.hashCode());
  }

  /** Adds every field of a status, or a miss for null. */
  public void add(@Nullable Status status) {
    if (status == null) {
      add(-1);
      return;
    }
    add(status.source);
    add(status.tag);
    add(status.index);
    add(status.count);
    add(status.countInBytes);
    add(status.numEls);
    add(status.type == null ? -1 : status.type.getCode());
    // MPJ draws the id itself afresh in every run.
    add(status.srcID == null ? 0 : 1);
  }

  /** Collective: rank 0 prints one line for what all the ranks saw. */
  public void print(String label) {
    long[] hashes = new long[MPI.COMM_WORLD.Size()];
    MPI.COMM_WORLD.Gather(new long[] {hash}, 0, 1, MPI.LONG, hashes, 0, 1, MPI.LONG, 0);
    if (MPI.COMM_WORLD.Rank() == 0) {
      var all = new Digest();
      for (long each : hashes) {
        all.add(each);
      }
      System.out.printf("%s digest=%016x%n", label, all.hash);
    }
  }
}
