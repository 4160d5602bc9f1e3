package rempi.codec.event;

import java.util.Arrays;

/** One field of all {@link Rows}. Most never vary, and then take no memory and no time. */
public final class Column {
  private long[] values;

  /** Applied to a row's number: 0 while all rows have the first one's value, and else all ones. */
  private int mask;

  public Column() {
    this(new long[1]);
  }

  /** Takes over the values, which are one for all rows or one for each. */
  public Column(long[] values) {
    this.values = values;
    mask = values.length == 1 ? 0 : -1;
  }

  public long get(int row) {
    return values[row & mask];
  }

  /** False only if the column is constant. */
  public boolean varies() {
    return mask != 0;
  }

  /** By row, if the column varies. Not a copy. */
  public long[] values() {
    return values;
  }

  /** Rows must come in order. */
  void append(int row, long value) {
    if (mask != 0 && row < values.length) {
      values[row] = value;
    } else if (mask != 0 || value != values[0]) {
      change(row, value);
    }
  }

  void clear() {
    mask = 0;
  }

  private void change(int row, long value) {
    if (row >= values.length) {
      values = Arrays.copyOf(values, 2 * Integer.highestOneBit(row));
    }
    if (mask == 0 && row > 0) {
      Arrays.fill(values, 1, row, values[0]);
      mask = -1;
    }
    values[row] = value;
  }
}
