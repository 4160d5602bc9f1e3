package rempi.codec.encoding;

import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/**
 * Rewrites the chained matches of a journal as rows that a chunk may hold.
 *
 * <p>In a run of chained matches each message was sent after the one before it was received, so
 * only one can be waiting at a time and replay needs no order. The (sender, clock) pairs (2, 10)
 * (1, 14) (2, 19) (2, 25) fold to the epoch line "one from 1, until 14; three from 2, until 25".
 */
public final class ClockRuns {
  private ClockRuns() {}

  /**
   * Takes one thread's outcomes, and never changes them. Returns the same rows if they hold no
   * chained match, and else {@code folded}, which it fills anew.
   */
  public static Rows fold(Rows rows, Encoding encoding, Rows folded) {
    if (!hasChainedMatch(rows)) {
      return rows;
    }
    folded.clear();
    RunCensus census = new RunCensus(rows.size());
    for (int row = 0; row < rows.size(); ) {
      if (rows.kind(row) != Kind.CHAINED_MATCH) {
        folded.add(rows, row++);
        continue;
      }
      int end = endOfRun(rows, row);
      if (encoding == Encoding.CLOCK_DELTA && census.favoursEpochLine(rows, row, end)) {
        census.appendEpochLine(rows, row, folded);
      } else {
        appendAsMatches(rows, row, end, folded);
      }
      row = end;
    }
    return folded;
  }

  private static boolean hasChainedMatch(Rows rows) {
    int distinct = rows.column(Rows.HEAD).varies() ? rows.size() : Math.min(rows.size(), 1);
    for (int row = 0; row < distinct; row++) {
      if (rows.kind(row) == Kind.CHAINED_MATCH) {
        return true;
      }
    }
    return false;
  }

  private static int endOfRun(Rows rows, int first) {
    int end = first + 1;
    while (end < rows.size()
        && rows.kind(end) == Kind.CHAINED_MATCH
        && Head.op(rows.head(end)) == Head.op(rows.head(first))
        && rows.comm(end) == rows.comm(first)
        && rows.peer(end) == rows.peer(first)
        && rows.tag(end) == rows.tag(first)) {
      end++;
    }
    return end;
  }

  private static void appendAsMatches(Rows rows, int from, int to, Rows out) {
    for (int row = from; row < to; row++) {
      out.add(
          Head.withKind(rows.head(row), Kind.MATCH),
          rows.comm(row),
          rows.peer(row),
          rows.tag(row),
          rows.count(row),
          rows.result(row),
          rows.detail(row),
          0);
    }
  }
}
