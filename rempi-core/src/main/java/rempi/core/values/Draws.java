package rempi.core.values;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;

/** What one thread draws, and the generators that stand in for the JVM's shared ones. */
public final class Draws {
  private final Rank rank;
  private final ThreadTape tape;
  private final Seeds seeds = new Seeds();
  private @Nullable Random mathRandom;
  private long threadLocalState;
  private boolean threadLocalSeeded;

  Draws(Rank rank, ThreadTape tape) {
    this.rank = rank;
    this.tape = tape;
  }

  /** What the program is to see in place of {@code actual}. Site 0 is the one last announced. */
  public long read(Source source, int site, long actual) {
    if (source.isRecorded(rank.settings())) {
      return tape.exchange(source, site, actual);
    }
    Suspects.add(rank, source.suspect());
    return actual;
  }

  /** The seed for a new generator. */
  public long seed(Source source, int site) {
    return Seeds.from(read(source, site, seeds.nextCount()));
  }

  /** The generator behind {@code Math.random} and {@code Collections.shuffle}. */
  public Random mathRandom(int site) {
    if (mathRandom == null) {
      mathRandom = new Random(seed(Source.MATH_RANDOM, site));
    }
    return mathRandom;
  }

  public boolean isThreadLocalSeeded() {
    return threadLocalSeeded;
  }

  /** The JDK's own steps depend on the thread's id, which differs from run to run. */
  public long nextThreadLocalState() {
    if (!threadLocalSeeded) {
      threadLocalState = seed(Source.THREAD_LOCAL_RANDOM, 0);
      threadLocalSeeded = true;
    }
    threadLocalState += Seeds.STEP;
    return threadLocalState;
  }

  /** Keeps what a {@code SecureRandom} has put into these bytes, or overwrites it. */
  public void secureBytes(byte[] bytes) {
    for (int from = 0; from < bytes.length; from += Long.BYTES) {
      int length = Math.min(Long.BYTES, bytes.length - from);
      long word = 0;
      for (int index = 0; index < length; index++) {
        word |= (bytes[from + index] & 0xFFL) << (index * Byte.SIZE);
      }
      word = read(Source.SECURE_RANDOM, 0, word);
      for (int index = 0; index < length; index++) {
        bytes[from + index] = (byte) (word >>> (index * Byte.SIZE));
      }
    }
  }
}
