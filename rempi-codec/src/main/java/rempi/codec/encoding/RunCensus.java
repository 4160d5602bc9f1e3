package rempi.codec.encoding;

import java.util.Arrays;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/**
 * Counts the senders of one clock-ordered run after another, and weighs each run's epoch line
 * against its order. A real trial per run would be slow, and blind to what the order model learns
 * from earlier runs, so the order is priced by how often two simple guesses both fail.
 */
final class RunCensus {
  /** About what a line costs apart from its senders: a change of head, and a first clock. */
  private static final int LINE_BITS = 48;

  private static final int SENDER_BITS = 2;
  private static final int MAX_GUESS_BITS = 12;

  private final Numbering senders = new Numbering();

  /** The sender that came next when the last four were last the same, by their hash. */
  private final int[] afterHistory;

  private long history;
  private int previous;

  // By sender number.
  private int[] afterSender = new int[16];
  private int[] counts = new int[16];
  private int[] lastRows = new int[16];

  /** The senders of the current run. */
  private int[] members = new int[16];

  private int memberCount;

  RunCensus(int rowCount) {
    afterHistory = new int[1 << Math.min(MAX_GUESS_BITS, width(rowCount))];
  }

  /** Takes the census of the run from row {@code from} up to {@code to}. */
  boolean favoursEpochLine(Rows rows, int from, int to) {
    for (int i = 0; i < memberCount; i++) {
      counts[senders.numberOf(members[i])] = 0;
    }
    memberCount = 0;
    long surprises = 0;
    for (int row = from; row < to; row++) {
      surprises += guess(tally(rows.result(row), row));
    }
    int countBits = width((to - from) / memberCount);
    // The senders' last clocks lie about one turn of them all apart.
    int clockBits = width((rows.value(to - 1) - rows.value(from)) >>> countBits) + 4;
    long lineBits = LINE_BITS + (long) memberCount * (SENDER_BITS + countBits + clockBits);
    return lineBits < surprises * (width(memberCount - 1) + 1);
  }

  /** Appends the line of the run last counted, which starts at row {@code first}. */
  void appendEpochLine(Rows rows, int first, Rows out) {
    Arrays.sort(members, 0, memberCount);
    for (int i = 0; i < memberCount; i++) {
      int sender = senders.numberOf(members[i]);
      out.add(
          Head.withKind(rows.head(first), Kind.EPOCH_SENDER),
          rows.comm(first),
          rows.peer(first),
          rows.tag(first),
          counts[sender],
          members[i],
          i + 1 < memberCount ? 1 : 0,
          rows.value(lastRows[sender]));
    }
  }

  private int tally(int rank, int row) {
    int sender = senders.numberOf(rank);
    if (sender == counts.length) {
      afterSender = Arrays.copyOf(afterSender, 2 * sender);
      counts = Arrays.copyOf(counts, 2 * sender);
      lastRows = Arrays.copyOf(lastRows, 2 * sender);
      members = Arrays.copyOf(members, 2 * sender);
    }
    if (counts[sender]++ == 0) {
      members[memberCount++] = rank;
    }
    lastRows[sender] = row;
    return sender;
  }

  /** Returns 1 if this sender is a surprise, and learns from it. */
  private int guess(int sender) {
    int slot = (int) ((history * Numbering.SPREAD) >>> 52) & (afterHistory.length - 1);
    int surprise =
        Math.min(1, Math.min(afterHistory[slot] ^ sender, afterSender[previous] ^ sender));
    afterHistory[slot] = sender;
    afterSender[previous] = sender;
    previous = sender;
    history = history << 16 ^ sender;
    return surprise;
  }

  private static int width(long number) {
    return Long.SIZE - Long.numberOfLeadingZeros(number);
  }
}
