package rempi.cli.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import net.openhft.chronicle.bytes.BytesStore;
import net.openhft.chronicle.bytes.MappedBytes;

/** Columns of numbers in mapped files, so that the heap does not grow with the runs. */
public final class Store implements AutoCloseable {
  static {
    // Chronicle would load a file of this name from the user's folder into our properties.
    System.setProperty("system.properties", "/dev/null");
  }

  private final Path dir;
  private final List<MappedBytes> mapped = new ArrayList<>();

  public Store(Path dir) {
    this.dir = dir;
  }

  /** Another store on the same disk, for columns that are needed for less long. */
  Store scratch() {
    return new Store(dir);
  }

  /** Zeros at first. */
  Longs longs(long count) throws IOException {
    return new Longs(map(count * Long.BYTES));
  }

  /** Zeros at first. */
  Ints ints(long count) throws IOException {
    return new Ints(map(count * Integer.BYTES));
  }

  /** None of its columns may be used after this. */
  @Override
  public void close() {
    mapped.forEach(MappedBytes::close);
    mapped.clear();
  }

  private BytesStore<?, ?> map(long bytes) throws IOException {
    // A mapped file that meets a full disk crashes the JVM.
    if (Files.getFileStore(dir).getUsableSpace() < bytes) {
      throw new IOException("The disk of " + dir + " has no room for " + bytes + " more bytes");
    }
    Path file = Files.createTempFile(dir, "column", null);
    try {
      MappedBytes column = MappedBytes.singleMappedBytes(file.toFile(), Math.max(bytes, 1));
      mapped.add(column);
      return column.bytesStore();
    } finally {
      // The mapping keeps it, and no ending can leave it behind.
      Files.delete(file);
    }
  }

  record Longs(BytesStore<?, ?> bytes) {
    long get(long index) {
      return bytes.readLong(index * Long.BYTES);
    }

    void set(long index, long value) {
      bytes.writeLong(index * Long.BYTES, value);
    }
  }

  record Ints(BytesStore<?, ?> bytes) {
    int get(long index) {
      return bytes.readInt(index * Integer.BYTES);
    }

    void set(long index, int value) {
      bytes.writeInt(index * Integer.BYTES, value);
    }
  }
}
