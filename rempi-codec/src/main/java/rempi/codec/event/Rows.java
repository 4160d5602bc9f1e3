package rempi.codec.event;

import java.util.Arrays;

/** A growing table of events, kept in primitive arrays. For one thread at a time. */
public final class Rows {
  /** The most rows that a chunk may hold, which bounds the memory that a reader needs. */
  public static final int MAX = 1 << 21;

  private static final int INTS = 7;

  private int[] ints;
  private long[] values;
  private int size;

  public Rows() {
    this(16);
  }

  public Rows(int capacity) {
    ints = new int[capacity * INTS];
    values = new long[capacity];
  }

  public void add(
      int head, int comm, int peer, int tag, int count, int result, int detail, long value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + size / 2 + 16);
      ints = Arrays.copyOf(ints, values.length * INTS);
    }
    int at = size * INTS;
    ints[at] = head;
    ints[at + 1] = comm;
    ints[at + 2] = peer;
    ints[at + 3] = tag;
    ints[at + 4] = count;
    ints[at + 5] = result;
    ints[at + 6] = detail;
    values[size++] = value;
  }

  /** Copies one row of {@code from}. */
  public void add(Rows from, int row) {
    add(
        from.head(row),
        from.comm(row),
        from.peer(row),
        from.tag(row),
        from.count(row),
        from.result(row),
        from.detail(row),
        from.value(row));
  }

  public void clear() {
    size = 0;
  }

  public int size() {
    return size;
  }

  public int head(int row) {
    return ints[row * INTS];
  }

  public Kind kind(int row) {
    return Head.kind(head(row));
  }

  public int comm(int row) {
    return ints[row * INTS + 1];
  }

  public int peer(int row) {
    return ints[row * INTS + 2];
  }

  public int tag(int row) {
    return ints[row * INTS + 3];
  }

  public int count(int row) {
    return ints[row * INTS + 4];
  }

  public int result(int row) {
    return ints[row * INTS + 5];
  }

  public int detail(int row) {
    return ints[row * INTS + 6];
  }

  public long value(int row) {
    return values[row];
  }

  public long get(int row, Field field) {
    return field == Field.VALUE ? values[row] : ints[row * INTS + 1 + field.ordinal()];
  }
}
