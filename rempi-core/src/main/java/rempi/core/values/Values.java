package rempi.core.values;

import java.util.ArrayDeque;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.RankThread;

/** One thread's seeds and times. */
public final class Values {
  private record Initialiser(String className, Draws draws) {}

  private final RankThread thread;
  private final IdentityHashes hashes;
  private final Draws own;

  /** Innermost first. Their ends are not announced: they are dropped once off the stack. */
  private final ArrayDeque<Initialiser> initialisers = new ArrayDeque<>(0);

  private final @Nullable Long salt;
  private boolean makingUuid;

  /** For a rank's main thread, this runs on that thread and before any of the program. */
  public Values(RankThread thread) {
    this.thread = thread;
    boolean isMain = thread.rank().hasOnlyOneThread();
    hashes = new IdentityHashes(thread.rank(), isMain);
    own = new Draws(thread.rank(), new ThreadTape(thread, hashes));
    salt = IterationSalt.recordedFor(thread.rank());
    if (isMain) {
      Suspects.watch(thread.rank());
      IterationSalt.note(thread.rank());
      hashes.align("start");
    }
  }

  /** Those of the static initialiser that the thread is in, or else the thread's own. */
  public Draws draws() {
    while (!initialisers.isEmpty()) {
      if (isOnStack(initialisers.element().className)) {
        return initialisers.element().draws;
      }
      initialisers.pop();
    }
    return own;
  }

  /** The thread begins this class's static initialiser. */
  public void initialising(String className) {
    if (!thread.rank().hasOnlyOneThread()) {
      Draws draws = new Draws(thread.rank(), new InitialiserTape(thread, className));
      initialisers.push(new Initialiser(className, draws));
    }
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
    Draws draws = draws();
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

  private static boolean isOnStack(String className) {
    for (StackTraceElement frame : new Throwable().getStackTrace()) {
      if (frame.getMethodName().equals("<clinit>") && frame.getClassName().equals(className)) {
        return true;
      }
    }
    return false;
  }
}
