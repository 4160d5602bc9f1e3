package rempi.codec.file;

import java.util.Iterator;
import java.util.List;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/** Walks one thread's rows in one channel. The accessors need {@link #hasRow} to be true. */
public final class Cursor {
  private final RankFile file;
  private final Iterator<Block.Section> sections;
  private Rows rows = new Rows();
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
    row++;
  }

  public int head() {
    return rows.head(row);
  }

  public Kind kind() {
    return rows.kind(row);
  }

  public int comm() {
    return rows.comm(row);
  }

  public int peer() {
    return rows.peer(row);
  }

  public int tag() {
    return rows.tag(row);
  }

  public int count() {
    return rows.count(row);
  }

  public int result() {
    return rows.result(row);
  }

  public int detail() {
    return rows.detail(row);
  }

  public long value() {
    return rows.value(row);
  }

  private boolean openNextSection() {
    if (!sections.hasNext()) {
      return false;
    }
    Block.Section section = sections.next();
    rows = file.decode(section.block());
    row = section.from();
    end = section.to();
    return true;
  }
}
