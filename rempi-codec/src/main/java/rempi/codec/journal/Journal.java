package rempi.codec.journal;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Passes segments round between a rank's threads, which fill them, and the encoder, which empties
 * them. It holds one chunk's worth, some slack, and one segment for each live thread.
 */
public final class Journal {
  private static final int MIN_FREE = 8;

  /** Room for the program to go on while a chunk is encoded. */
  private static final int SLACK = 48;

  private static final long PAUSE_NANOS = 100_000;

  private final int rowsPerSegment;
  private final int segmentsPerChunk;
  private final Runnable wakeEncoder;
  private final ArrayDeque<Segment> free = new ArrayDeque<>();
  private final ArrayDeque<Segment> full = new ArrayDeque<>();
  private long lastSequence;

  /** Segments that no file backs. Null until the journal is abandoned. */
  private @Nullable Set<Segment> scrap;

  public Journal(int rowsPerChunk, Runnable wakeEncoder) {
    this.segmentsPerChunk = (rowsPerChunk + Segment.MAX_ROWS - 1) / Segment.MAX_ROWS;
    this.rowsPerSegment = rowsPerChunk / segmentsPerChunk;
    this.wakeEncoder = wakeEncoder;
  }

  public JournalWriter newWriter(int thread) {
    return new JournalWriter(this, thread, rowsPerSegment);
  }

  /** Adds zeroed memory. */
  public synchronized void add(Segment segment) {
    free.add(segment);
  }

  public synchronized boolean wantsMemory() {
    return scrap == null
        && free.size() < Math.max(MIN_FREE, Math.min(full.size(), SLACK))
        && free.size() + full.size() < segmentsPerChunk + SLACK;
  }

  /** A chunk's worth of full segments, oldest first, or none if there are not as many. */
  public synchronized List<Segment> takeChunk() {
    List<Segment> taken = new ArrayList<>();
    if (scrap == null && full.size() >= segmentsPerChunk) {
      while (taken.size() < segmentsPerChunk) {
        taken.add(full.remove());
      }
    }
    return taken;
  }

  public synchronized void recycle(List<Segment> encoded) {
    for (Segment segment : encoded) {
      segment.close();
      free.push(segment);
    }
  }

  /** Keeps what the journal holds, and lets threads write into the void once theirs is full. */
  public synchronized void abandon() {
    if (scrap == null) {
      scrap = Collections.newSetFromMap(new IdentityHashMap<>());
      free.clear();
    }
  }

  Segment lease(int thread, long position, long hashes) {
    while (true) {
      Segment segment = tryLease(thread, position, hashes);
      if (segment == null || wantsMemory()) {
        wakeEncoder.run();
      }
      if (segment != null) {
        return segment;
      }
      LockSupport.parkNanos(PAUSE_NANOS);
    }
  }

  void retire(Segment segment) {
    synchronized (this) {
      if (scrap != null) {
        if (scrap.contains(segment)) {
          free.push(segment);
        }
        return;
      }
      full.add(segment);
      if (full.size() != segmentsPerChunk) {
        return;
      }
    }
    wakeEncoder.run();
  }

  private synchronized @Nullable Segment tryLease(int thread, long position, long hashes) {
    Segment segment = free.poll();
    if (scrap != null && (segment == null || !scrap.contains(segment))) {
      segment = new Segment(ByteBuffer.allocate(Segment.BYTES), 0);
      scrap.add(segment);
    }
    if (segment != null) {
      segment.open(++lastSequence, thread, position, hashes);
    }
    return segment;
  }
}
