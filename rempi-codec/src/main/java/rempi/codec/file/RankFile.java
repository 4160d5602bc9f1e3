package rempi.codec.file;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import rempi.codec.encoding.RowCodec;
import rempi.codec.event.Channel;
import rempi.codec.event.DamageException;
import rempi.codec.event.Rows;

/**
 * Reads a rank's file, sealed or as its writer left it. Opening checks every frame and keeps only
 * an index. Damage after the header does not stop it: what came before stays readable.
 */
public final class RankFile implements Closeable {
  private static final String ABANDONED = "abandoned";

  private final Path path;
  private final RandomAccessFile file;
  private final Header header;
  private final Texts texts = new Texts();
  private final Map<String, String> notes = new LinkedHashMap<>();
  private final List<Long> chunkOffsets = new ArrayList<>();
  private final List<Frame> recoveredChunks = new ArrayList<>();
  private final Map<Channel, Map<Integer, List<Block.Section>>> sections =
      new EnumMap<>(Channel.class);
  private final Map<Channel, Rows> lastDecoded = new EnumMap<>(Channel.class);
  private final Map<Channel, Long> channelBytes = new EnumMap<>(Channel.class);
  private long goodBytes;
  private boolean sealed;
  private @Nullable String damage;

  /** Throws {@link DamageException} if not even the header can be read. */
  public RankFile(Path path) throws IOException {
    this.path = path;
    file = new RandomAccessFile(path.toFile(), "r");
    try {
      header = Header.read(file);
      goodBytes = file.getFilePointer();
      try {
        scan();
      } catch (DamageException e) {
        damage = e.getMessage();
      }
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  /** Reads no further than the header. */
  public static Header headerOf(Path path) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
      return Header.read(file);
    }
  }

  public Path path() {
    return path;
  }

  public Header header() {
    return header;
  }

  /** What is wrong after the first {@link #goodBytes}, or null. */
  public @Nullable String damage() {
    return damage;
  }

  public long goodBytes() {
    return goodBytes;
  }

  /** Whether the recorder gave up because it could not write, so that threads end unevenly. */
  public boolean isAbandoned() {
    return notes.containsKey(ABANDONED);
  }

  public boolean isSealed() {
    return sealed;
  }

  public Map<String, String> notes() {
    return Collections.unmodifiableMap(notes);
  }

  /** The text that a row refers to, or an empty one. */
  public String text(int number) {
    return texts.get(number);
  }

  public int chunks() {
    return chunkOffsets.size() + recoveredChunks.size();
  }

  public long encodedBytes(Channel channel) {
    return channelBytes.getOrDefault(channel, 0L);
  }

  public SortedSet<Integer> threads(Channel channel) {
    return new TreeSet<>(sections.getOrDefault(channel, Map.of()).keySet());
  }

  public Cursor cursor(int thread, Channel channel) {
    return new Cursor(this, sections(thread, channel));
  }

  public LateMatches lateMatches() {
    List<Block.Section> all = new ArrayList<>();
    for (int thread : threads(Channel.LATE_MATCHES)) {
      all.addAll(sections(thread, Channel.LATE_MATCHES));
    }
    return new LateMatches(this, all);
  }

  /**
   * Replaces the file by one with the same events and no journal, in one step. Its writer must have
   * stopped. A damaged file is left as it is.
   */
  public synchronized void seal() throws IOException {
    if (sealed || damage != null) {
      return;
    }
    Path draft = path.resolveSibling(path.getFileName() + ".sealing");
    Files.deleteIfExists(draft);
    try {
      try (OutputStream out =
          new BufferedOutputStream(
              new FileOutputStream(RankFileWriter.createPrivate(draft).toFile()))) {
        writeSealed(out);
      }
      Files.move(draft, path, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  static Frame noteFrame(Map<String, String> notes) {
    Payload.Writer payload = new Payload.Writer();
    for (Map.Entry<String, String> note : notes.entrySet()) {
      payload.text(note.getKey()).text(note.getValue());
    }
    return new Frame(Frame.NOTE, payload.toBytes());
  }

  synchronized Rows decode(Block block) {
    Rows rows = block.decoded.get();
    if (rows == null) {
      try {
        rows =
            RowCodec.decode(chunk(block.chunk).payload, block.offset, block.length, block.rowCount);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      block.decoded = new WeakReference<>(rows);
    }
    // Short-lived threads take their turns at one block, with no cursor holding it in between.
    lastDecoded.put(block.channel, rows);
    return rows;
  }

  private List<Block.Section> sections(int thread, Channel channel) {
    return sections.getOrDefault(channel, Map.of()).getOrDefault(thread, List.of());
  }

  private Frame chunk(int number) throws IOException {
    return number < chunkOffsets.size()
        ? Frame.read(file, chunkOffsets.get(number), file.length())
        : recoveredChunks.get(number - chunkOffsets.size());
  }

  private void writeSealed(OutputStream out) throws IOException {
    out.write(header.toBytes());
    out.write(texts.toFrame().toBytes());
    out.write(noteFrame(notes).toBytes());
    for (int number = 0; number < chunks(); number++) {
      out.write(chunk(number).toBytes());
    }
    out.write(new Frame(Frame.FOOTER, new Payload.Writer().number(chunks()).toBytes()).toBytes());
  }

  private void scan() throws IOException {
    List<JournalRegion> journal = new ArrayList<>();
    long fileLength = file.length();
    // A sealed file ends at its footer. An unsealed one may have a torn write after what it
    // committed.
    long committed = Long.MAX_VALUE;
    while (!sealed && goodBytes < committed) {
      Frame frame = Frame.read(file, goodBytes, Math.min(fileLength, committed));
      long end = goodBytes + frame.size();
      if (frame.type == Frame.JOURNAL) {
        JournalRegion region = JournalRegion.read(file, end);
        if (journal.isEmpty()) {
          committed = region.committedLength();
          fileLength = file.length();
        }
        journal.add(region);
        end = region.end();
      } else {
        accept(frame);
      }
      goodBytes = end;
    }
    if (sealed && goodBytes < fileLength) {
      throw new DamageException("other bytes follow its end");
    }
    if (!journal.isEmpty()) {
      if (journal.get(0).isAbandoned()) {
        notes.put(ABANDONED, "");
      }
      for (Frame chunk : JournalTail.recover(header, journal, committed)) {
        index(chunk);
        recoveredChunks.add(chunk);
      }
    }
  }

  private void accept(Frame frame) {
    Payload.Reader payload = new Payload.Reader(frame.payload);
    switch (frame.type) {
      case Frame.TEXT -> texts.read(payload);
      case Frame.NOTE -> {
        while (payload.hasMore()) {
          notes.put(payload.text(), payload.text());
        }
      }
      case Frame.CHUNK -> {
        index(frame);
        chunkOffsets.add(goodBytes);
      }
      case Frame.FOOTER -> {
        if (payload.number() != chunks()) {
          throw new DamageException("its footer counts other chunks than it has");
        }
        sealed = true;
      }
      default -> throw new DamageException("it has a frame of unknown type " + frame.type);
    }
  }

  private void index(Frame chunk) {
    List<Block> blocks = new ArrayList<>();
    for (Payload.Reader payload = new Payload.Reader(chunk.payload); payload.hasMore(); ) {
      blocks.add(new Block(chunks(), payload));
    }
    for (Block block : blocks) {
      channelBytes.put(block.channel, encodedBytes(block.channel) + block.length);
      for (Block.Section section : block.sections) {
        sections
            .computeIfAbsent(block.channel, channel -> new TreeMap<>())
            .computeIfAbsent(section.thread(), thread -> new ArrayList<>())
            .add(section);
      }
    }
  }
}
