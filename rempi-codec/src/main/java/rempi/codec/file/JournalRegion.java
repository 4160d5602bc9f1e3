package rempi.codec.file;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import rempi.codec.event.DamageException;
import rempi.codec.journal.GuardedWord;
import rempi.codec.journal.Segment;

/**
 * Journal memory inside a rank's file, after an empty JOURNAL frame. The first region's control
 * words say how much of the file is committed, and whether the recorder had to give up.
 */
final class JournalRegion {
  private static final int SEGMENTS = 16;
  private static final int ALIGNMENT = 64;
  private static final int CONTROL_BYTES = 64;
  private static final int BYTES = CONTROL_BYTES + SEGMENTS * Segment.BYTES;
  private static final int COMMITTED_LENGTH = 0;
  private static final int ABANDONED = 8;

  private final ByteBuffer memory;
  private final long end;

  private JournalRegion(ByteBuffer memory, long start) {
    this.memory = memory.order(ByteOrder.LITTLE_ENDIAN);
    this.end = start + BYTES;
  }

  static JournalRegion append(RandomAccessFile file, long offset) throws IOException {
    byte[] frame = new Frame(Frame.JOURNAL, new byte[0]).toBytes();
    long start = align(offset + frame.length);
    // Real zeros, not a hole: storing into a mapped hole on a full disk kills the process.
    byte[] content = ByteBuffer.allocate((int) (start - offset) + BYTES).put(frame).array();
    file.seek(offset);
    file.write(content);
    ByteBuffer mapped = file.getChannel().map(FileChannel.MapMode.READ_WRITE, start, BYTES);
    return new JournalRegion(mapped, start);
  }

  static JournalRegion read(RandomAccessFile file, long frameEnd) throws IOException {
    long start = align(frameEnd);
    if (file.length() < start + BYTES) {
      throw new DamageException("it is truncated");
    }
    byte[] content = new byte[BYTES];
    file.seek(start);
    file.readFully(content);
    return new JournalRegion(ByteBuffer.wrap(content), start);
  }

  long end() {
    return end;
  }

  List<Segment> segments() {
    List<Segment> segments = new ArrayList<>();
    for (int offset = CONTROL_BYTES; offset < BYTES; offset += Segment.BYTES) {
      segments.add(new Segment(memory, offset));
    }
    return segments;
  }

  void commit(long fileLength) {
    VarHandle.releaseFence();
    memory.putLong(COMMITTED_LENGTH, GuardedWord.of(fileLength, 0));
    VarHandle.storeStoreFence();
  }

  long committedLength() {
    return GuardedWord.value(memory.getLong(COMMITTED_LENGTH), 0);
  }

  void markAbandoned() {
    memory.putLong(ABANDONED, GuardedWord.of(1, 0));
  }

  boolean isAbandoned() {
    long word = memory.getLong(ABANDONED);
    return word != 0 && GuardedWord.value(word, 0) == 1;
  }

  private static long align(long offset) {
    return (offset + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  }
}
