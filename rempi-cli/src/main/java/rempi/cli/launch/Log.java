package rempi.cli.launch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/** What a captured job printed. It may be long, and need not be text. */
public record Log(Path file) {
  private static final int TAIL_LINES = 15;
  private static final int VERDICT_BYTES = 1 << 14;

  /** Whether a line of the program's own has the pattern. */
  public boolean has(Pattern pattern) throws IOException {
    try (BufferedReader reader = open()) {
      return reader
          .lines()
          .filter(line -> !line.startsWith("REMPI::") && !line.startsWith("rempi: "))
          .anyMatch(pattern.asPredicate());
    }
  }

  /** The last lines, to follow a sentence. */
  public String tail() throws IOException {
    Deque<String> last = new ArrayDeque<>();
    try (BufferedReader reader = open()) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        if (last.size() == TAIL_LINES) {
          last.removeFirst();
        }
        last.add("\n  | " + line);
      }
    }
    return String.join("", last);
  }

  /** Corrects a path that the verdict at the end names. */
  public void replaceInVerdict(Path old, Path now) throws IOException {
    try (RandomAccessFile log = new RandomAccessFile(file.toFile(), "rw")) {
      byte[] end = new byte[(int) Math.min(log.length(), VERDICT_BYTES)];
      long start = log.length() - end.length;
      log.seek(start);
      log.readFully(end);
      log.setLength(start);
      log.write(bytewise(end).replace(bytewise(old), bytewise(now)).getBytes(ISO_8859_1));
    }
  }

  private static String bytewise(Path path) {
    return bytewise(path.toString().getBytes(UTF_8));
  }

  private static String bytewise(byte[] bytes) {
    return new String(bytes, ISO_8859_1);
  }

  private BufferedReader open() throws IOException {
    return new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8));
  }
}
