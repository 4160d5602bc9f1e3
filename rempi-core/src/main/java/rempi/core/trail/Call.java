package rempi.core.trail;

import java.util.List;
import rempi.codec.event.Head;
import rempi.codec.file.Cursor;

/**
 * A call and its arguments, to compare and to show. Peers are ranks of the world.
 *
 * @param type an index into {@link #TYPES}
 */
public record Call(Op op, int comm, int peer, int tag, int count, int type) {
  /** As a source or a tag. */
  public static final int ANY = -2;

  /** The base types of messages. The order is part of the format: append only. */
  public static final List<String> TYPES =
      List.of(
          "OTHER", "BYTE", "CHAR", "SHORT", "BOOLEAN", "INT", "LONG", "FLOAT", "DOUBLE", "PACKED",
          "OBJECT");

  private static final int[] WIDTHS = {1, 1, 2, 2, 1, 4, 8, 4, 8, 1, 1};

  /** The bytes of one element of a base type. An object counts as one. */
  public static int width(int type) {
    return WIDTHS[type];
  }

  /** The call that a row of checks describes. */
  public static Call in(Cursor row) {
    return new Call(
        Op.of(Head.op(row.head())), row.comm(), row.peer(), row.tag(), row.count(), row.detail());
  }

  /** What a receive or probe asks for. */
  public static String selector(int comm, int source, int tag) {
    return "source=" + wild(source) + ", tag=" + wild(tag) + (comm == 0 ? "" : ", comm=" + comm);
  }

  /** As {@code equals}, whose first use would cost every replay the start of method handles. */
  boolean sameAs(Call other) {
    return op == other.op
        && comm == other.comm
        && peer == other.peer
        && tag == other.tag
        && count == other.count
        && type == other.type;
  }

  @Override
  public String toString() {
    String data = count + " x " + TYPES.get(type >= 0 && type < TYPES.size() ? type : 0);
    String where = comm == 0 ? "" : ", comm=" + comm;
    String arguments =
        switch (op.shape()) {
          case PLAIN -> "";
          case SEND -> data + ", dest=" + peer + ", tag=" + tag + where;
          case RECEIVE -> data + ", " + selector(comm, peer, tag);
          case PROBE -> selector(comm, peer, tag);
          case REQUESTS -> count + " requests";
          case COMMUNICATOR -> comm == 0 ? "" : "comm=" + comm;
          case COLLECTIVE -> data + where;
          case ROOTED -> data + ", root=" + peer + where;
        };
    return op.title() + "(" + arguments + ")";
  }

  private static String wild(int value) {
    return value == ANY ? "ANY" : Integer.toString(value);
  }
}
