package rempi.codec.journal;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import rempi.codec.event.DamageException;
import rempi.codec.event.Rows;

/**
 * A piece of the journal that one thread fills. The process can die between any two stores, so each
 * change becomes valid through one last store.
 */
public final class Segment {
  public static final int BYTES = 16 * 1024;

  // In words of 8 bytes.
  private static final int SEQUENCE = 0;
  private static final int ENCODED_AT = 1;
  private static final int THREAD = 2;
  private static final int ROW_COUNT = 3;
  private static final int POSITION = 4;
  private static final int HASHES = 5;
  private static final int FIRST_ROW = 8;
  private static final int ROW_WORDS = 5;

  public static final int MAX_ROWS = (BYTES / Long.BYTES - FIRST_ROW) / ROW_WORDS;

  private final LongBuffer memory;
  private long sequence;
  private int rows;

  /** A view of {@link #BYTES} bytes of {@code region}. */
  public Segment(ByteBuffer region, int offset) {
    memory = region.slice(offset, BYTES).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
  }

  void open(long sequence, int thread, long position, long hashes) {
    this.sequence = sequence;
    rows = 0;
    memory.put(ENCODED_AT, 0);
    memory.put(THREAD, pair(thread, 0));
    memory.put(ROW_COUNT, GuardedWord.of(0, sequence));
    advance(position, hashes);
    publish(SEQUENCE, GuardedWord.of(sequence, thread));
  }

  void append(
      int head, int comm, int peer, int tag, int count, int result, int detail, long value) {
    long selector = pair(comm, peer);
    long size = pair(tag, count);
    long outcome = pair(result, detail);
    int at = FIRST_ROW + rows * ROW_WORDS;
    memory.put(at, pair(head, checksum(head, selector, size, outcome, value)));
    memory.put(at + 1, selector);
    memory.put(at + 2, size);
    memory.put(at + 3, outcome);
    memory.put(at + 4, value);
    publish(ROW_COUNT, GuardedWord.of(++rows, sequence));
  }

  /** Positions alternate between two slots, so that the last one's hashes stay whole meanwhile. */
  void advance(long position, long hashes) {
    memory.put(hashSlot(position), hashes);
    publish(POSITION, GuardedWord.of(position, hashes));
  }

  /** Says that the rows also stand in a chunk, as soon as the file has this committed length. */
  public void markEncodedAt(long fileLength) {
    publish(ENCODED_AT, GuardedWord.of(fileLength, sequence));
  }

  void close() {
    publish(SEQUENCE, 0);
  }

  int rowsWritten() {
    return rows;
  }

  /** Whether the segment has events that a file of this committed length has in no chunk. */
  public boolean isPendingAt(long fileLength) {
    if (memory.get(SEQUENCE) == 0) {
      return false;
    }
    long encodedAt = memory.get(ENCODED_AT);
    return encodedAt == 0 || GuardedWord.value(encodedAt, sequence()) > fileLength;
  }

  public long sequence() {
    return GuardedWord.value(memory.get(SEQUENCE), thread());
  }

  public int thread() {
    return (int) memory.get(THREAD);
  }

  public long position() {
    return GuardedWord.value(memory.get(POSITION), hashes());
  }

  /** The order hash in the high half and the data hash in the low half, at {@link #position}. */
  public long hashes() {
    return memory.get(hashSlot(memory.get(POSITION)));
  }

  /**
   * Fills in the {@link Rows#COLUMNS} cells of one row after another, and returns how many rows.
   */
  public int copyRowsTo(long[] cells) {
    long count = GuardedWord.value(memory.get(ROW_COUNT), sequence());
    if (count > MAX_ROWS) {
      throw new DamageException("a journal segment claims " + count + " events");
    }
    for (int row = 0; row < (int) count; row++) {
      int at = FIRST_ROW + row * ROW_WORDS;
      long first = memory.get(at);
      long selector = memory.get(at + 1);
      long size = memory.get(at + 2);
      long outcome = memory.get(at + 3);
      long value = memory.get(at + 4);
      if (high(first) != checksum((int) first, selector, size, outcome, value)) {
        throw new DamageException("an event in the journal fails its checksum");
      }
      int to = row * Rows.COLUMNS;
      cells[to + Rows.HEAD] = (int) first;
      cells[to + Rows.COMM] = (int) selector;
      cells[to + Rows.PEER] = high(selector);
      cells[to + Rows.TAG] = (int) size;
      cells[to + Rows.COUNT] = high(size);
      cells[to + Rows.RESULT] = (int) outcome;
      cells[to + Rows.DETAIL] = high(outcome);
      cells[to + Rows.VALUE] = value;
    }
    return (int) count;
  }

  private void publish(int at, long word) {
    VarHandle.releaseFence();
    memory.put(at, word);
    VarHandle.storeStoreFence();
  }

  private static int hashSlot(long position) {
    return HASHES + ((int) position & 1);
  }

  /** A parity, which any one flipped bit changes. */
  private static int checksum(int head, long selector, long size, long outcome, long value) {
    return head ^ Long.hashCode(selector ^ size ^ outcome ^ value);
  }

  private static long pair(int low, int high) {
    return (low & 0xFFFFFFFFL) | (long) high << 32;
  }

  private static int high(long pair) {
    return (int) (pair >>> 32);
  }
}
