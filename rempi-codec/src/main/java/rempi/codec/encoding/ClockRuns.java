package rempi.codec.encoding;

import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/** Rewrites the chained matches of a journal as rows that a chunk may hold. */
public final class ClockRuns {
  private ClockRuns() {}

  public static Rows fold(Rows rows, Encoding encoding) {
    Rows out = new Rows(rows.size());
    boolean changed = false;
    for (int row = 0; row < rows.size(); row++) {
      if (rows.kind(row) == Kind.CHAINED_MATCH) {
        changed = true;
        out.add(
            Head.withKind(rows.head(row), Kind.MATCH),
            rows.comm(row),
            rows.peer(row),
            rows.tag(row),
            rows.count(row),
            rows.result(row),
            rows.detail(row),
            0);
      } else {
        out.add(rows, row);
      }
    }
    return changed ? out : rows;
  }
}
