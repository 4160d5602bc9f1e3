package rempi.codec.journal;

import rempi.codec.event.DamageException;

/**
 * 48 bits of value under 16 bits of checksum. One store writes both, so a process that is killed
 * never leaves a word that looks damaged. No guarded word is 0.
 */
public final class GuardedWord {
  private static final long VALUE_MASK = (1L << 48) - 1;

  private GuardedWord() {}

  /** The salt is anything else that the checksum should cover. */
  public static long of(long value, long salt) {
    long check = ((value ^ salt ^ salt >>> 32) * 0x9E3779B97F4A7C15L) | Long.MIN_VALUE;
    return (check & ~VALUE_MASK) | value;
  }

  public static long value(long word, long salt) {
    long value = word & VALUE_MASK;
    if (of(value, salt) != word) {
      throw new DamageException("a counter in the journal fails its checksum");
    }
    return value;
  }
}
