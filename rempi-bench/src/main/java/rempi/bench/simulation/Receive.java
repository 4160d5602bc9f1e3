package rempi.bench.simulation;

import java.util.List;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/**
 * A blocking receive from any sender. It is chained if its message continues, with a later clock,
 * the chain of the rank's previous receive.
 */
public record Receive(int sender, long clock, boolean chained) {
  private static final int ANY_SOURCE = -2;
  private static final int TAG = 7;

  /** The rows that a recorder would journal for these receives, all made at one call site. */
  public static Rows journal(List<Receive> receives) {
    Rows rows = new Rows();
    for (Receive receive : receives) {
      int head = Head.of(receive.chained ? Kind.CHAINED_MATCH : Kind.MATCH, 1, 1);
      rows.add(
          head, 0, ANY_SOURCE, TAG, 0, receive.sender, TAG, receive.chained ? receive.clock : 0);
    }
    return rows;
  }
}
