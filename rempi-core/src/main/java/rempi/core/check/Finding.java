package rempi.core.check;

import java.util.SortedSet;

/**
 * One kind of misuse at one source line.
 *
 * @param message describes its first occurrence
 * @param count how often it occurred, on all these ranks together
 */
public record Finding(
    Kind kind, SortedSet<Integer> ranks, String site, String message, long count) {
  public enum Kind {
    COLLECTIVE_MISMATCH,
    TYPE_MISMATCH,
    TRUNCATION,
    BUFFER_CHANGED,
    MESSAGE_NEVER_RECEIVED,
    REQUEST_NEVER_COMPLETED,
    NEVER_FREED,
    MISSING_FINALIZE
  }
}
