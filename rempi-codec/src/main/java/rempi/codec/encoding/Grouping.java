package rempi.codec.encoding;

import rempi.codec.event.Rows;

/** Sorts rows into groups by head, numbered in order of first appearance. */
final class Grouping {
  /** Any further heads share the last group, which bounds what a reader must hold. */
  private static final int MAX_GROUPS = 256;

  private final byte[] groups;
  private final int[] sizes = new int[MAX_GROUPS];
  private final int count;

  /** Groups the rows of {@code block}, which needs no column but the head. */
  Grouping(Group block) {
    groups = new byte[block.size];
    if (!block.varies(Rows.HEAD)) {
      sizes[0] = block.size;
      count = 1;
      return;
    }
    Numbering heads = new Numbering();
    for (int row = 0; row < block.size; row++) {
      int group = Math.min(heads.numberOf(block.get(Rows.HEAD, row)), MAX_GROUPS - 1);
      groups[row] = (byte) group;
      sizes[group]++;
    }
    count = Math.min(heads.size(), MAX_GROUPS);
  }

  int count() {
    return count;
  }

  int size(int group) {
    return sizes[group];
  }

  int groupOf(int row) {
    return groups[row] & 0xFF;
  }

  /** Lists the row numbers of the first group, then those of the second, and so on. */
  void sortInto(int[] order) {
    int[] next = new int[count];
    for (int group = 1; group < count; group++) {
      next[group] = next[group - 1] + sizes[group - 1];
    }
    for (int row = 0; row < groups.length; row++) {
      order[next[groupOf(row)]++] = row;
    }
  }
}
