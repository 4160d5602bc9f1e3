package rempi.codec.event;

/**
 * A growing table of events, for one thread at a time. Its columns are the {@link Head}, COMM,
 * PEER, TAG, COUNT, RESULT and DETAIL of 32 bits, and VALUE of 64. Each {@link Kind} says what it
 * keeps in them; unused ones are 0.
 */
public final class Rows {
  /** The most rows that a chunk may hold, which bounds the memory that a reader needs. */
  public static final int MAX = 1 << 21;

  public static final int HEAD = 0;
  public static final int COMM = 1;
  public static final int PEER = 2;
  public static final int TAG = 3;
  public static final int COUNT = 4;
  public static final int RESULT = 5;
  public static final int DETAIL = 6;
  public static final int VALUE = 7;
  public static final int COLUMNS = 8;

  private final Column[] columns;
  private final Column heads;
  private final Column comms;
  private final Column peers;
  private final Column tags;
  private final Column counts;
  private final Column results;
  private final Column details;
  private final Column values;
  private int size;

  public Rows() {
    this(emptyColumns(), 0);
  }

  /** Takes over the columns. */
  public Rows(Column[] columns, int size) {
    this.columns = columns;
    this.size = size;
    heads = columns[HEAD];
    comms = columns[COMM];
    peers = columns[PEER];
    tags = columns[TAG];
    counts = columns[COUNT];
    results = columns[RESULT];
    details = columns[DETAIL];
    values = columns[VALUE];
  }

  public void add(
      int head, int comm, int peer, int tag, int count, int result, int detail, long value) {
    int row = size++;
    heads.append(row, head);
    comms.append(row, comm);
    peers.append(row, peer);
    tags.append(row, tag);
    counts.append(row, count);
    results.append(row, result);
    details.append(row, detail);
    values.append(row, value);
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

  /** Adds the rows from {@code from} up to {@code to} of those whose cells stand row after row. */
  public void addAll(long[] cells, int from, int to) {
    for (int index = 0; index < COLUMNS; index++) {
      Column column = columns[index];
      int row = from;
      if (size > 0 && !column.varies()) {
        for (long constant = column.get(0);
            row < to && cells[row * COLUMNS + index] == constant; ) {
          row++;
        }
      }
      for (; row < to; row++) {
        column.append(size + row - from, cells[row * COLUMNS + index]);
      }
    }
    size += to - from;
  }

  /** Becomes a copy of the rows of {@code from} that {@code count} numbers name, from one on. */
  public void select(Rows from, int[] numbers, int first, int count) {
    clear();
    size = count;
    for (int index = 0; index < COLUMNS; index++) {
      Column source = from.columns[index];
      Column target = columns[index];
      for (int row = 0, end = source.varies() ? count : 1; row < end; row++) {
        target.append(row, source.get(numbers[first + row]));
      }
    }
  }

  /** Keeps the memory. */
  public void clear() {
    size = 0;
    for (Column column : columns) {
      column.clear();
    }
  }

  public int size() {
    return size;
  }

  public Column column(int index) {
    return columns[index];
  }

  public int head(int row) {
    return (int) heads.get(row);
  }

  public Kind kind(int row) {
    return Head.kind(head(row));
  }

  public int comm(int row) {
    return (int) comms.get(row);
  }

  public int peer(int row) {
    return (int) peers.get(row);
  }

  public int tag(int row) {
    return (int) tags.get(row);
  }

  public int count(int row) {
    return (int) counts.get(row);
  }

  public int result(int row) {
    return (int) results.get(row);
  }

  public int detail(int row) {
    return (int) details.get(row);
  }

  public long value(int row) {
    return values.get(row);
  }

  private static Column[] emptyColumns() {
    Column[] columns = new Column[COLUMNS];
    for (int index = 0; index < COLUMNS; index++) {
      columns[index] = new Column();
    }
    return columns;
  }
}
