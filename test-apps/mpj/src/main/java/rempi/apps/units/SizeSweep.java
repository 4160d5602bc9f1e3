package rempi.apps.units;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.TreeSet;
import mpi.MPI;
import mpi.Status;

/** Lengths from 0 to past niodev's eager limit, dense where MPJ changes buffer or protocol. */
final class SizeSweep {
  private static final int EAGER_LIMIT = 128 * 1024;

  /** MPJ's headers take up to this many bytes from a buffer whose capacity is a power of two. */
  private static final int HEADERS = 80;

  private SizeSweep() {}

  static void run(Trial trial) {
    boolean blocking = false;
    for (int length : lengths()) {
      blocking = !blocking;
      trial.world.Barrier();
      if (trial.rank != 0) {
        byte[] data = contents(trial.rank, length);
        trial.jitter.pauseOneTimeIn(4);
        trial.world.Send(data, 0, length, MPI.BYTE, 0, Trial.TAG);
        continue;
      }
      for (int i = 0; i < trial.senders; i++) {
        byte[] data = new byte[length];
        Status status =
            blocking
                ? trial.world.Recv(data, 0, length, MPI.BYTE, MPI.ANY_SOURCE, Trial.TAG)
                : trial.world.Irecv(data, 0, length, MPI.BYTE, MPI.ANY_SOURCE, Trial.TAG).Wait();
        Trial.check(status.count == length, "count of " + length + " bytes");
        Trial.check(Arrays.equals(data, contents(status.source, length)), length + " bytes");
        trial.seen.add(status);
      }
    }
  }

  private static List<Integer> lengths() {
    var lengths = new TreeSet<>(List.of(160_000));
    for (int length = 0; length <= 32; length++) {
      lengths.add(length);
    }
    for (int power = 64; power <= EAGER_LIMIT; power *= 2) {
      // MPJ pads to 8 bytes, so a step of 7 misses no padded length.
      int step = power == EAGER_LIMIT ? 1 : 7;
      for (int length = Math.max(0, power - HEADERS); length <= power + 8; length += step) {
        lengths.add(length);
      }
      lengths.add(power);
    }
    return List.copyOf(lengths);
  }

  private static byte[] contents(int sender, int length) {
    byte[] data = new byte[length];
    new SplittableRandom(31L * length + sender).nextBytes(data);
    return data;
  }
}
