package rempi.cli.launch;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A new folder that is deleted with all it holds: when it is closed, or after Ctrl-C. */
public final class Scratch implements AutoCloseable {
  private final Path dir;

  public Scratch(Path parent, String prefix) throws IOException {
    dir = Files.createTempDirectory(Files.createDirectories(parent), prefix);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  Job.awaitLatest();
                  close();
                }));
  }

  /** In the system's folder for temporary files. */
  public Scratch(String prefix) throws IOException {
    this(Path.of(System.getProperty("java.io.tmpdir")), prefix);
  }

  public Path dir() {
    return dir;
  }

  @Override
  public void close() {
    delete(dir);
  }

  /** Deletes what it can. */
  public static void delete(Path tree) {
    try (Stream<Path> files = Files.walk(tree)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException | UncheckedIOException e) {
      // It is gone already, or is left for the system to clear.
    }
  }
}
