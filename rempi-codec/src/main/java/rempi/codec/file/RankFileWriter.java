package rempi.codec.file;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rempi.codec.journal.Journal;
import rempi.codec.journal.JournalWriter;
import rempi.codec.journal.Segment;

/**
 * Writes a rank's file so that it is a whole recording after every single store. Once a write has
 * failed it keeps what it has and ignores the rest, and {@link #failure} says why.
 *
 * <p>It uses no channel on the program's threads, because an interrupt would close the file.
 */
public final class RankFileWriter implements Closeable {
  private @Nullable RandomAccessFile file;
  private final Header header;
  private final Journal journal;
  private @Nullable JournalRegion control;
  private final ChunkEncoder encoder;
  private final Texts texts = new Texts();
  private long length;
  private boolean stopped;
  private volatile @Nullable Throwable failure;

  /**
   * Writes nothing before {@link #create}. {@code wakeEncoder} has {@link #maintain} called soon.
   */
  public RankFileWriter(Header header, int rowsPerChunk, Runnable wakeEncoder) {
    this.header = header;
    journal = new Journal(rowsPerChunk, wakeEncoder);
    encoder = new ChunkEncoder(header);
  }

  /** Creates the file, which must not exist. */
  public synchronized void create(Path path) {
    try {
      file = new RandomAccessFile(createPrivate(path).toFile(), "rw");
      file.write(header.toBytes());
      length = file.length();
      grow();
    } catch (IOException e) {
      fail(e);
    }
  }

  /** Creates a file that only its owner can read. */
  public static Path createPrivate(Path path) throws IOException {
    File created = Files.createFile(path).toFile();
    created.setReadable(false, false);
    created.setReadable(true, true);
    return path;
  }

  public JournalWriter newWriter(int thread) {
    return journal.newWriter(thread);
  }

  /** Stores a text, and returns the number by which rows refer to it. */
  public synchronized int text(String text) {
    append(new Frame(Frame.TEXT, texts.add(text, new Payload.Writer()).toBytes()), List.of());
    return texts.count();
  }

  /** Stores a fact about the run. A later one with the same key replaces it. */
  public void note(String key, String value) {
    append(RankFile.noteFrame(Map.of(key, value)), List.of());
  }

  /** Grows the journal and encodes what is ready. For one thread, which nobody interrupts. */
  public void maintain() {
    try {
      while (true) {
        while (journal.wantsMemory()) {
          grow();
        }
        if (!encodeChunk()) {
          return;
        }
      }
    } catch (IOException | RuntimeException | LinkageError | OutOfMemoryError e) {
      fail(e);
    }
  }

  public @Nullable Throwable failure() {
    return failure;
  }

  /** Gives up, and keeps what has been written. */
  public synchronized void fail(Throwable cause) {
    if (!stopped) {
      stopped = true;
      failure = cause;
      if (control != null) {
        control.markAbandoned();
      }
      journal.abandon();
    }
  }

  /** Stops writing. The file still holds its journal, until {@link RankFile#seal}. */
  @Override
  public void close() throws IOException {
    while (encodeChunk()) {
      // Damage costs all from its chunk on, so the journal's tail should not become a long one.
    }
    synchronized (this) {
      stopped = true;
      journal.abandon();
      if (file != null) {
        file.close();
      }
    }
  }

  private boolean encodeChunk() {
    synchronized (encoder) {
      List<Segment> segments = journal.takeChunk();
      if (segments.isEmpty() || !append(encoder.encode(segments, Map.of()), segments)) {
        return false;
      }
      journal.recycle(segments);
      return true;
    }
  }

  private synchronized void grow() throws IOException {
    if (stopped) {
      return;
    }
    JournalRegion region = JournalRegion.append(requireNonNull(file), length);
    control = control == null ? region : control;
    length = region.end();
    control.commit(length);
    for (Segment segment : region.segments()) {
      journal.add(segment);
    }
  }

  private synchronized boolean append(Frame frame, List<Segment> encoded) {
    if (stopped) {
      return false;
    }
    try {
      requireNonNull(file).seek(length);
      file.write(frame.toBytes());
    } catch (IOException e) {
      fail(e);
      return false;
    }
    length += frame.size();
    for (Segment segment : encoded) {
      segment.markEncodedAt(length);
    }
    requireNonNull(control).commit(length);
    return true;
  }
}
