package rempi.codec.journal;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import rempi.codec.event.DamageException;
import rempi.codec.event.Head;
import rempi.codec.event.Rows;

/**
 * A piece of the journal that one thread fills. The process can die between any two stores, so each
 * change becomes valid through one last store.
 */
public final class Segment {
  public static final int BYTES = 16 * 1024;

  private static final int SEQUENCE = 0;
  private static final int ENCODED_AT = 8;
  private static final int THREAD = 16;
  private static final int ROW_COUNT = 24;
  private static final int POSITION = 32;
  private static final int HASHES = 40;
  private static final int FIRST_ROW = 64;
  private static final int ROW_BYTES = 40;

  static final int MAX_ROWS = (BYTES - FIRST_ROW) / ROW_BYTES;

  private final ByteBuffer memory;
  private long sequence;
  private int rows;

  /** A view of {@link #BYTES} bytes of {@code region}. */
  public Segment(ByteBuffer region, int offset) {
    memory = region.slice(offset, BYTES).order(ByteOrder.LITTLE_ENDIAN);
  }

  void open(long sequence, int thread, long position, long hashes) {
    this.sequence = sequence;
    rows = 0;
    memory.putLong(ENCODED_AT, 0);
    memory.putInt(THREAD, thread);
    memory.putLong(ROW_COUNT, GuardedWord.of(0, sequence));
    advance(position, hashes);
    publish(SEQUENCE, GuardedWord.of(sequence, thread));
  }

  void append(
      int head, int comm, int peer, int tag, int count, int result, int detail, long value) {
    long selector = pair(comm, peer);
    long size = pair(tag, count);
    long outcome = pair(result, detail);
    int at = FIRST_ROW + rows * ROW_BYTES;
    memory.putLong(at, pair(head, checksum(head, selector, size, outcome, value)));
    memory.putLong(at + 8, selector);
    memory.putLong(at + 16, size);
    memory.putLong(at + 24, outcome);
    memory.putLong(at + 32, value);
    publish(ROW_COUNT, GuardedWord.of(++rows, sequence));
  }

  /** Positions alternate between two slots, so that the last one's hashes stay whole meanwhile. */
  void advance(long position, long hashes) {
    memory.putLong(hashSlot(position), hashes);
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
    if (memory.getLong(SEQUENCE) == 0) {
      return false;
    }
    long encodedAt = memory.getLong(ENCODED_AT);
    return encodedAt == 0 || GuardedWord.value(encodedAt, sequence()) > fileLength;
  }

  public long sequence() {
    return GuardedWord.value(memory.getLong(SEQUENCE), thread());
  }

  public int thread() {
    return memory.getInt(THREAD);
  }

  public long position() {
    return GuardedWord.value(memory.getLong(POSITION), hashes());
  }

  /** The order hash in the high half and the data hash in the low half, at {@link #position}. */
  public long hashes() {
    return memory.getLong(hashSlot(memory.getLong(POSITION)));
  }

  /** Adds each row to the table of its channel. */
  public void copyRowsTo(Rows[] byChannel) {
    long count = GuardedWord.value(memory.getLong(ROW_COUNT), sequence());
    if (count > MAX_ROWS) {
      throw new DamageException("a journal segment claims " + count + " events");
    }
    for (int at = FIRST_ROW; count > 0; count--, at += ROW_BYTES) {
      long first = memory.getLong(at);
      long selector = memory.getLong(at + 8);
      long size = memory.getLong(at + 16);
      long outcome = memory.getLong(at + 24);
      long value = memory.getLong(at + 32);
      if (high(first) != checksum((int) first, selector, size, outcome, value)) {
        throw new DamageException("an event in the journal fails its checksum");
      }
      byChannel[Head.kind((int) first).channel().ordinal()].add(
          (int) first,
          (int) selector,
          high(selector),
          (int) size,
          high(size),
          (int) outcome,
          high(outcome),
          value);
    }
  }

  private void publish(int offset, long word) {
    VarHandle.releaseFence();
    memory.putLong(offset, word);
    VarHandle.storeStoreFence();
  }

  private static int hashSlot(long position) {
    return HASHES + ((int) position & 1) * Long.BYTES;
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
