package rempi.codec.encoding;

import java.util.Arrays;
import rempi.codec.event.Column;
import rempi.codec.event.DamageException;
import rempi.codec.event.Head;
import rempi.codec.event.Rows;

/** A group that is being decoded, column by column, and is then dealt out row by row. */
final class DecodedGroup extends Group {
  private static final int UNLINKED = -1;

  /** For each column, the column of the previous row that is still to be added to it. */
  private final int[] links = new int[Rows.COLUMNS];

  private final long[] row = new long[Rows.COLUMNS];

  /** A bit for each column that is not the same in every row. */
  private int changing;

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
    columns[column] = new Column(values);
    if (reference.readsOwnGroup()) {
      for (int i = 0; i < size; i++) {
        values[i] += reference.base(this, column, i);
      }
    } else if (reference.source() == Reference.Source.PREVIOUS_ROW) {
      links[column] = reference.argument();
    }
    row[column] = values[0];
    if (varies(column) || links[column] != UNLINKED) {
      changing |= 1 << column;
    }
  }

  @Override
  long inPreviousRow(int column, int index) {
    return 0; // Not known yet: deal adds it.
  }

  /** Refuses heads that no row can have. */
  void checkHeads() {
    for (int i = 0; i < (varies(Rows.HEAD) ? size : 1); i++) {
      long head = get(Rows.HEAD, i);
      if (head != (int) head) {
        throw new DamageException("a head has more than 32 bits");
      }
      Head.kind((int) head); // Throws if there is no such kind.
    }
  }

  /** Whether the columns are complete without {@link #deal}. */
  boolean standsAlone() {
    for (int link : links) {
      if (link != UNLINKED) {
        return false;
      }
    }
    return true;
  }

  /** Appends this group's next row. Only the columns that change are looked at. */
  void deal(int head, Rows to) {
    for (int left = changing; left != 0; left &= left - 1) {
      int column = Integer.numberOfTrailingZeros(left);
      long value = get(column, dealt);
      int link = links[column];
      row[column] =
          link == UNLINKED || to.size() == 0 ? value : value + to.column(link).get(to.size() - 1);
    }
    to.add(
        head,
        (int) row[1],
        (int) row[2],
        (int) row[3],
        (int) row[4],
        (int) row[5],
        (int) row[6],
        row[7]);
    dealt++;
  }
}
