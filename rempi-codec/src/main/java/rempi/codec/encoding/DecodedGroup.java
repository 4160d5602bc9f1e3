package rempi.codec.encoding;

import java.util.Arrays;
import rempi.codec.event.Head;
import rempi.codec.event.Rows;

/** A group that is being decoded, column by column, and is then dealt out row by row. */
final class DecodedGroup extends Group {
  private static final int UNLINKED = -1;

  /** A constant column has one element and a mask of 0. */
  private final long[][] columns = new long[COLUMNS][];

  private final int[] indexMasks = new int[COLUMNS];

  /** For each column, the column of the previous row that is still to be added to it. */
  private final int[] links = new int[COLUMNS];

  private int dealt;

  DecodedGroup(int size) {
    super(size);
    Arrays.fill(links, UNLINKED);
  }

  /** Takes a column's residues, one for all rows or one for each, and adds the reference back. */
  void set(int column, long[] residues, Reference reference) {
    long[] values = residues;
    if (reference.readsOwnGroup() && residues.length < size) {
      values = new long[size];
      Arrays.fill(values, residues[0]);
    }
    columns[column] = values;
    indexMasks[column] = values.length == 1 ? 0 : -1;
    if (reference.readsOwnGroup()) {
      for (int i = 0; i < size; i++) {
        values[i] += reference.base(this, column, i);
      }
    } else if (reference.source() == Reference.Source.PREVIOUS_ROW) {
      links[column] = reference.argument();
    }
  }

  @Override
  long get(int column, int index) {
    return columns[column][index & indexMasks[column]];
  }

  @Override
  long inPreviousRow(int column, int index) {
    return 0; // Not known yet: deal adds it.
  }

  /** Appends this group's next row. */
  void deal(int head, Rows to) {
    to.add(
        Head.withKind(head, Head.kind(head)), // Refuses a kind that does not exist.
        (int) next(1, to),
        (int) next(2, to),
        (int) next(3, to),
        (int) next(4, to),
        (int) next(5, to),
        (int) next(6, to),
        next(7, to));
    dealt++;
  }

  private long next(int column, Rows before) {
    long value = get(column, dealt);
    int link = links[column];
    return link == UNLINKED || before.size() == 0
        ? value
        : value + SourceGroup.cell(before, before.size() - 1, link);
  }
}
