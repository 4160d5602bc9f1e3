package rempi.codec.file;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Column;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/** Walks one thread's rows in one channel. The accessors need {@link #hasRow} to be true. */
public final class Cursor {
  private final RankFile file;
  private final Iterator<Block.Section> sections;

  /** The current row. A replay asks for it in every call, and so it stands close by. */
  private final long[] cells = new long[Rows.COLUMNS];

  private final long[][] columns = new long[Rows.COLUMNS][];

  /** A bit for each column that varies among the rows. */
  private int changing;

  /** Keeps the block from being decoded anew for another thread. */
  @SuppressWarnings("UnusedVariable")
  private @Nullable Rows block;

  private int row;
  private int end;

  Cursor(RankFile file, List<Block.Section> sections) {
    this.file = file;
    this.sections = sections.iterator();
  }

  public boolean hasRow() {
    return row < end || openNextSection();
  }

  public void advance() {
    if (++row < end) {
      for (int left = changing; left != 0; left &= left - 1) {
        int index = Integer.numberOfTrailingZeros(left);
        cells[index] = columns[index][row];
      }
    }
  }

  public int head() {
    return (int) cells[Rows.HEAD];
  }

  public Kind kind() {
    return Head.kind(head());
  }

  public int comm() {
    return (int) cells[Rows.COMM];
  }

  public int peer() {
    return (int) cells[Rows.PEER];
  }

  public int tag() {
    return (int) cells[Rows.TAG];
  }

  public int count() {
    return (int) cells[Rows.COUNT];
  }

  public int result() {
    return (int) cells[Rows.RESULT];
  }

  public int detail() {
    return (int) cells[Rows.DETAIL];
  }

  public long value() {
    return cells[Rows.VALUE];
  }

  private boolean openNextSection() {
    if (!sections.hasNext()) {
      return false;
    }
    Block.Section section = sections.next();
    Rows rows = file.decode(section.block());
    row = section.from();
    end = section.to();
    block = rows;
    changing = 0;
    for (int index = 0; index < Rows.COLUMNS; index++) {
      Column column = rows.column(index);
      changing |= column.varies() ? 1 << index : 0;
      columns[index] = column.values();
      cells[index] = column.get(row);
    }
    return true;
  }
}
