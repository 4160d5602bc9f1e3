package rempi.codec.encoding;

import rempi.codec.event.Rows;

/**
 * Rows as one range-coded stream: the column of all heads, then each group's seven columns. A probe
 * and a receive that alternate make a head column of period 2 and two groups, in which every column
 * is constant but the probe's senders.
 */
final class ColumnarRows {
  private final RangeEncoder out = new RangeEncoder();
  private final ColumnWriter writer;
  private final Rows members = new Rows();
  private int[] order = new int[0];

  ColumnarRows(boolean zstd) {
    writer = new ColumnWriter(out, zstd);
  }

  /** Needs at least one row. */
  byte[] encode(Rows rows) {
    out.reset();
    writer.startBlock();
    SourceGroup block = SourceGroup.whole(rows);
    writer.write(block, Rows.HEAD);
    if (block.varies(Rows.HEAD)) {
      Grouping grouping = new Grouping(block);
      if (order.length < rows.size()) {
        order = new int[rows.size()];
      }
      grouping.sortInto(order);
      int from = 0;
      for (int group = 0; group < grouping.count(); group++) {
        members.select(rows, order, from, grouping.size(group));
        writeFields(new SourceGroup(members, rows, order, from));
        from += grouping.size(group);
      }
    } else {
      writeFields(block);
    }
    return out.finish();
  }

  private void writeFields(SourceGroup group) {
    for (int column = Rows.HEAD + 1; column < Rows.COLUMNS; column++) {
      writer.write(group, column);
    }
  }

  static Rows decode(byte[] bytes, int offset, int length, int rowCount) {
    RangeDecoder in = new RangeDecoder(bytes, offset, length);
    ColumnReader reader = new ColumnReader(in);
    DecodedGroup block = new DecodedGroup(rowCount);
    reader.read(block, Rows.HEAD);
    block.checkHeads();
    Grouping grouping = new Grouping(block);
    DecodedGroup[] groups = new DecodedGroup[grouping.count()];
    for (int group = 0; group < groups.length; group++) {
      groups[group] = new DecodedGroup(grouping.size(group));
      for (int column = Rows.HEAD + 1; column < Rows.COLUMNS; column++) {
        reader.read(groups[group], column);
      }
    }
    in.expectEnd();
    if (groups.length == 1 && groups[0].standsAlone()) {
      groups[0].columns[Rows.HEAD] = block.columns[Rows.HEAD];
      return new Rows(groups[0].columns, rowCount);
    }
    Rows rows = new Rows();
    for (int row = 0; row < rowCount; row++) {
      groups[grouping.groupOf(row)].deal((int) block.get(Rows.HEAD, row), rows);
    }
    return rows;
  }
}
