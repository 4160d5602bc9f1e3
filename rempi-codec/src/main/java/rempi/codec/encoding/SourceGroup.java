package rempi.codec.encoding;

import rempi.codec.event.Rows;

/** A group that is being encoded. */
final class SourceGroup extends Group {
  private final Rows block;
  private final int[] order;
  private final int from;
  private int hidden;

  /** The rows of the block whose numbers stand in {@code order}, beginning at {@code from}. */
  SourceGroup(Rows rows, Rows block, int[] order, int from) {
    super(rows.size());
    this.block = block;
    this.order = order;
    this.from = from;
    for (int column = 0; column < Rows.COLUMNS; column++) {
      columns[column] = rows.column(column);
    }
  }

  static SourceGroup whole(Rows block) {
    return new SourceGroup(block, block, new int[0], 0);
  }

  @Override
  long inPreviousRow(int column, int index) {
    int row = isWholeBlock() ? index : order[from + index];
    return row == 0 ? 0 : block.column(column).get(row - 1);
  }

  boolean isWholeBlock() {
    return size == block.size();
  }

  /** Notes that the decoder learns this column's values only when it puts the rows together. */
  void hide(int column) {
    hidden |= 1 << column;
  }

  /** Whether {@code sibling} is known before {@code column}, and can tell anything about it. */
  boolean informs(int sibling, int column) {
    return sibling > Rows.HEAD
        && sibling < column
        && varies(sibling)
        && (hidden >> sibling & 1) == 0;
  }
}
