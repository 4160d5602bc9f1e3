package rempi.apps;

import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Pauses drawn from {@code -Djitter=SEED}, to shake the order of messages. None if it is unset. */
public final class Jitter {
  private static final int LONGEST_NANOS = 1_000_000;

  private final @Nullable SplittableRandom random;

  public Jitter(int rank) {
    Long seed = Long.getLong("jitter");
    random = seed == null ? null : new SplittableRandom(seed * 1_000_003 + rank);
  }

  public void pause() {
    pauseOneTimeIn(1);
  }

  /** For loops too long to pause in every turn. */
  public void pauseOneTimeIn(int times) {
    if (random != null && random.nextInt(times) == 0) {
      LockSupport.parkNanos(random.nextInt(LONGEST_NANOS));
    }
  }
}
