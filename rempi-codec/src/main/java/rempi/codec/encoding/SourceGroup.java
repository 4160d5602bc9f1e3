package rempi.codec.encoding;

import rempi.codec.event.Field;
import rempi.codec.event.Rows;

/** A group that is being encoded: a view of the caller's rows. */
final class SourceGroup extends Group {
  private static final Field[] FIELDS = Field.values();

  private final Rows rows;
  private final int[] order;
  private final int from;
  private final int varying;
  private int hidden;

  /** The rows whose numbers are {@code order[from]} to {@code order[from + size - 1]}. */
  SourceGroup(Rows rows, int[] order, int from, int size) {
    super(size);
    this.rows = rows;
    this.order = order;
    this.from = from;
    varying = findVarying();
  }

  static long cell(Rows rows, int row, int column) {
    return column == HEAD ? rows.head(row) : rows.get(row, FIELDS[column - 1]);
  }

  @Override
  long get(int column, int index) {
    return cell(rows, order[from + index], column);
  }

  @Override
  long inPreviousRow(int column, int index) {
    int row = order[from + index];
    return row == 0 ? 0 : cell(rows, row - 1, column);
  }

  boolean isWholeBlock() {
    return size == rows.size();
  }

  @Override
  boolean varies(int column) {
    return (varying >> column & 1) != 0;
  }

  /** Notes that the decoder learns this column's values only when it puts the rows together. */
  void hide(int column) {
    hidden |= 1 << column;
  }

  /** Whether {@code sibling} is known before {@code column}, and can tell anything about it. */
  boolean informs(int sibling, int column) {
    return sibling > HEAD && sibling < column && ((varying & ~hidden) >> sibling & 1) != 0;
  }

  /** One pass for all columns, since most are constant and need no other. */
  private int findVarying() {
    int first = order[from];
    int found = 0;
    for (int i = from + 1; i < from + size; i++) {
      int row = order[i];
      found |=
          (rows.head(row) != rows.head(first) ? 1 : 0)
              | (rows.comm(row) != rows.comm(first) ? 1 << 1 : 0)
              | (rows.peer(row) != rows.peer(first) ? 1 << 2 : 0)
              | (rows.tag(row) != rows.tag(first) ? 1 << 3 : 0)
              | (rows.count(row) != rows.count(first) ? 1 << 4 : 0)
              | differs(rows.result(row) ^ rows.result(first)) << 5
              | differs(rows.detail(row) ^ rows.detail(first)) << 6
              | differs(rows.value(row) ^ rows.value(first)) << 7;
    }
    return found;
  }

  /** 1 unless the argument is 0, without a branch for the columns that are often random. */
  private static int differs(long difference) {
    return (int) ((difference | -difference) >>> 63);
  }
}
