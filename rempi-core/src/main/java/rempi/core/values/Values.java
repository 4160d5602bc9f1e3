package rempi.core.values;

import java.util.UUID;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;

/** One thread's seeds and times. */
public final class Values {
  private final IdentityHashes hashes;
  private final Draws draws;

  private final @Nullable Long salt;
  private boolean makingUuid;

  /** For a rank's main thread, this runs on that thread and before any of the program. */
  public Values(RankThread thread) {
    boolean isMain = thread.rank().hasOnlyOneThread();
    hashes = new IdentityHashes(thread.rank(), isMain);
    draws = new Draws(thread.rank(), new ThreadTape(thread, hashes));
    salt = IterationSalt.recordedFor(thread.rank());
    if (isMain) {
      Suspects.watch(thread.rank());
      IterationSalt.note(thread.rank());
      hashes.align("start");
    }
  }

  public Draws draws() {
    return draws;
  }

  /** Keeps the UUID itself, which tells nothing about other output of the generator behind it. */
  public UUID randomUuid(int site) {
    UUID actual;
    makingUuid = true;
    try {
      actual = UUID.randomUUID();
    } finally {
      makingUuid = false;
    }
    return new UUID(
        draws.read(Source.UUID, site, actual.getMostSignificantBits()),
        draws.read(Source.UUID, site, actual.getLeastSignificantBits()));
  }

  /** Whether a {@code SecureRandom} that is used now only serves {@link #randomUuid}. */
  public boolean isMakingUuid() {
    return makingUuid;
  }

  public IdentityHashes hashes() {
    return hashes;
  }

  /** In a replay, what ordered {@code Set.of} and {@code Map.of} in the recorded run. */
  public @Nullable Long recordedSalt() {
    return salt;
  }
}
