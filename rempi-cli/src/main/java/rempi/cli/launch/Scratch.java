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
  private volatile Runnable lastUse = () -> {};

  public Scratch(Path parent, String prefix) throws IOException {
    dir = Files.createTempDirectory(Files.createDirectories(parent), prefix);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  SignalGuard.awaitLatest();
                  lastUse.run();
                  close();
                }));
  }

  /** In the system's folder for temporary files. */
  public Scratch(String prefix) throws IOException {
    this(Path.of(System.getProperty("java.io.tmpdir")), prefix);
  }

  /** Runs this as the JVM ends, once the job has, and before the folder is deleted. */
  public void onSignal(Runnable lastUse) {
    this.lastUse = lastUse;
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
