package rempi.core.status;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Where ranks leave their status and a judge its order to stop. Files are rewritten in place, under
 * a checksum, so that a disk that fills up during the run does not silence them.
 */
public final class StatusFolder {
  /** A verdict's status, and whether JVMs are to halt with it. */
  public record Order(int status, boolean halts) {}

  private static final String RANK = "rank_";
  private static final String LOG = "calls_";
  private static final String STOP = "stop";
  private static final String LAUNCHER = "launcher";
  private static final int PREFIX = 2 * Integer.BYTES;

  private final Path dir;
  private final long notBefore;
  private final SortedMap<Integer, RankStatus> latest = new TreeMap<>();

  /** Ignores what was written before {@code notBefore}, which is left from an earlier job. */
  public StatusFolder(Path dir, long notBefore) {
    this.dir = dir;
    this.notBefore = notBefore;
  }

  /** Makes an empty folder, marked as read by a launcher. */
  public static StatusFolder forLauncher(Path dir) throws IOException {
    StatusFolder folder = new StatusFolder(dir, 0);
    folder.delete();
    Files.createDirectories(dir);
    Files.createFile(dir.resolve(LAUNCHER));
    folder.write(STOP, new byte[0]);
    return folder;
  }

  /** How the name of a replay's folder begins, among the temporary files. */
  public static String replayPrefix(long run) {
    return "rempi-replay-" + Long.toHexString(run) + "-";
  }

  public Path path() {
    return dir;
  }

  public boolean isReadByLauncher() {
    return Files.exists(dir.resolve(LAUNCHER));
  }

  /** Returns whether others can read it. This object's own {@link #read} sees it in any case. */
  public synchronized boolean publish(RankStatus status) {
    latest.put(status.rank(), status);
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      status.write(new DataOutputStream(bytes));
      write(RANK + status.rank(), bytes.toByteArray());
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  /** The newest status of each rank that has left one, by rank. */
  public synchronized List<RankStatus> read() {
    for (File file : files()) {
      DataInputStream content = file.getName().startsWith(RANK) ? open(file) : null;
      try {
        RankStatus status = content == null ? null : RankStatus.read(content);
        RankStatus known = status == null ? null : latest.get(status.rank());
        if (status != null
            && status.jvm().heartbeat() >= (known == null ? notBefore : known.jvm().heartbeat())) {
          latest.put(status.rank(), status);
        }
      } catch (IOException e) {
        // Written by another release; as good as absent.
      }
    }
    return List.copyOf(latest.values());
  }

  /** As {@link #read}, but only what this object has published or read before. */
  public synchronized List<RankStatus> known() {
    return List.copyOf(latest.values());
  }

  /** Tells every JVM of the job the verdict. */
  public void order(Order order) {
    try {
      ByteBuffer bytes = ByteBuffer.allocate(13).putLong(System.currentTimeMillis());
      write(STOP, bytes.putInt(order.status).put((byte) (order.halts ? 1 : 0)).array());
    } catch (IOException e) {
      // The launcher ends the processes that it can reach itself.
    }
  }

  public @Nullable Order order() {
    try {
      DataInputStream order = open(dir.resolve(STOP).toFile());
      boolean given = order != null && order.available() > 0 && order.readLong() >= notBefore;
      return order != null && given ? new Order(order.readInt(), order.readBoolean()) : null;
    } catch (IOException e) {
      return null;
    }
  }

  /** Where a checked rank logs its calls. */
  public Path logOf(int rank) {
    return dir.resolve(LOG + rank);
  }

  /** Removes our own files, and the folder if that empties it. */
  public void delete() {
    for (File file : files()) {
      String name = file.getName();
      if (name.matches("(" + RANK + "|" + LOG + ")[0-9]+")
          || name.equals(STOP)
          || name.equals(LAUNCHER)) {
        file.delete();
      }
    }
    dir.toFile().delete();
  }

  private File[] files() {
    File[] files = dir.toFile().listFiles();
    return files == null ? new File[0] : files;
  }

  private void write(String name, byte[] content) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(PREFIX + content.length);
    bytes.putInt(content.length).putInt(checksum(content)).put(content);
    try (RandomAccessFile file = new RandomAccessFile(dir.resolve(name).toFile(), "rw")) {
      file.write(bytes.array());
    }
  }

  /** The file's content, or null if it is absent or just being rewritten. */
  private static @Nullable DataInputStream open(File file) {
    try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
      int length = in.readInt();
      int checksum = in.readInt();
      byte[] content = in.readNBytes(Math.max(length, 0));
      return checksum(content) == checksum
          ? new DataInputStream(new ByteArrayInputStream(content))
          : null;
    } catch (IOException e) {
      return null;
    }
  }

  private static int checksum(byte[] content) {
    CRC32C crc = new CRC32C();
    crc.update(content);
    return (int) crc.getValue();
  }
}
