package rempi.bench.simulation;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/**
 * A receive from any sender. It is chained if it blocks, and its message continues, with a later
 * clock, the chain of the rank's previous receive.
 *
 * @param probed whether a probe for any tag found the message
 * @param poll how a test call completed it, or null if it blocks
 */
public record Receive(
    int sender, int tag, long clock, boolean chained, boolean probed, @Nullable Poll poll) {
  /**
   * What a test call said of the receive.
   *
   * @param post how many receives the rank had posted before
   * @param withNext whether the same call also completed the next receive
   */
  public record Poll(long post, int requests, int index, int misses, boolean withNext) {}

  static final int TAG = 7;
  private static final int ANY = -2;

  /** The outcomes that a recorder would journal for these receives, all made at one call site. */
  public static Rows journal(List<Receive> receives) {
    Rows rows = new Rows();
    for (Receive receive : receives) {
      Poll poll = receive.poll;
      if (poll == null) {
        int head = Head.of(receive.chained ? Kind.CHAINED_MATCH : Kind.MATCH, 1, 1);
        long clock = receive.chained ? receive.clock : 0;
        rows.add(head, 0, ANY, receive.probed ? ANY : TAG, 0, receive.sender, receive.tag, clock);
      } else {
        int head = Head.of(Kind.COMPLETION, 1, 1);
        rows.add(head, 0, 0, 0, poll.requests, poll.index, poll.withNext ? 1 : 0, poll.misses);
      }
    }
    return rows;
  }

  /** The matches of those that do not block, in the order of a chunk. */
  public static Rows lateMatches(List<Receive> receives) {
    Rows rows = new Rows();
    int head = Head.of(Kind.LATE_MATCH, 1, 1);
    for (Receive receive : inMatchingOrder(receives)) {
      if (receive.poll != null) {
        rows.add(head, 0, ANY, TAG, 0, receive.sender, TAG, receive.poll.post);
      }
    }
    return rows;
  }

  /** Posted receives match in the order of posting, however they complete. */
  public static List<Receive> inMatchingOrder(List<Receive> receives) {
    return receives.stream()
        .sorted(Comparator.comparingLong(receive -> receive.poll == null ? 0 : receive.poll.post))
        .toList();
  }
}
