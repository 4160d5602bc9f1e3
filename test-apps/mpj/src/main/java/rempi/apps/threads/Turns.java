package rempi.apps.threads;

import java.util.Arrays;

/** Four threads take turns at something, and each keeps what it saw to itself. */
final class Turns {
  static final int THREADS = 4;
  static final int ROUNDS = 60;

  interface Turn {
    Object take(int member) throws Exception;
  }

  private Turns() {}

  /** Returns a hash of all that the turns gave. */
  static long take(Turn turn) throws InterruptedException {
    long[] seen = new long[THREADS];
    Crew.run(
        THREADS,
        member -> {
          for (int round = 0; round < ROUNDS; round++) {
            Stumble.maybe();
            seen[member] = fold(seen[member], turn.take(member).hashCode());
          }
        });
    return Arrays.stream(seen).reduce(0, Turns::fold);
  }

  static long fold(long hash, long value) {
    return Long.rotateLeft(hash * 0x9E3779B97F4A7C15L + value + 1, 23);
  }
}
