package rempi.core.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Follows a rank's log while it grows. */
final class LogReader {
  private final Path file;
  private final int rank;
  private final List<String> texts = new ArrayList<>(List.of(""));
  private long position;

  LogReader(Path file, int rank) {
    this.file = file;
    this.rank = rank;
  }

  /** Passes on up to {@code most} of the whole entries that are new, and returns whether it did. */
  boolean read(int most, Consumer<Entry> entries) throws IOException {
    long end = file.toFile().length();
    long start = position;
    if (position + Entry.BYTES > end) {
      return false;
    }
    try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
      in.skipNBytes(position);
      for (int left = most; left > 0 && position + Entry.BYTES <= end; left--) {
        Entry entry = Entry.read(ByteBuffer.wrap(in.readNBytes(Entry.BYTES)), rank, texts);
        if (entry.kind() != Entry.Kind.TEXT) {
          entries.accept(entry);
        } else if (position + Entry.BYTES + entry.bytes() <= end) {
          texts.add(new String(in.readNBytes((int) entry.bytes()), UTF_8));
          position += entry.bytes();
        } else {
          break;
        }
        position += Entry.BYTES;
      }
    }
    return position > start;
  }
}
