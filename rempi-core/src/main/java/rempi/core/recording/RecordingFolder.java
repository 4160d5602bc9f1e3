package rempi.core.recording;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rempi.codec.event.DamageException;
import rempi.codec.file.RankFile;

/** The names in a recording's folder. */
public final class RecordingFolder {
  private static final Pattern RANK_FILE = Pattern.compile("rank_(0|[1-9][0-9]{0,7})\\.rempi");

  private RecordingFolder() {}

  public static Path rankFile(Path dir, int rank) {
    return dir.resolve("rank_" + rank + ".rempi");
  }

  /** Holds the recorded command line, if the launcher made the recording. */
  public static Path commandFile(Path dir) {
    return dir.resolve("rempi.command");
  }

  public static Path statusDir(Path dir) {
    return dir.resolve("rempi-status");
  }

  public static SortedMap<Integer, Path> rankFiles(Path dir) {
    SortedMap<Integer, Path> files = new TreeMap<>();
    File[] entries = dir.toFile().listFiles();
    for (File entry : entries == null ? new File[0] : entries) {
      Matcher name = RANK_FILE.matcher(entry.getName());
      if (name.matches()) {
        files.put(Integer.parseInt(name.group(1)), entry.toPath());
      }
    }
    return files;
  }

  /** Compacts a file whose rank has stopped. */
  public static void seal(Path file) {
    try (RankFile unsealed = new RankFile(file)) {
      unsealed.seal();
    } catch (IOException | DamageException e) {
      // Unsealed, it is the same recording, only larger; and damage is reported by its readers.
    }
  }

  /** What the launcher has left beside the ranks' files. */
  static List<Path> launchersFiles(Path dir) {
    List<Path> files = new ArrayList<>(List.of(commandFile(dir), Elsewhere.file(dir)));
    files.removeIf(Files::notExists);
    return files;
  }

  /** Moves the recording into the next free {@code rempi-previous/<n>}, and returns that. */
  static Path archive(Path dir, boolean withCommand) throws IOException {
    Path previous = Files.createDirectories(dir.resolve("rempi-previous"));
    int number = 1;
    while (Files.exists(previous.resolve(Integer.toString(number)))) {
      number++;
    }
    Path target = Files.createDirectory(previous.resolve(Integer.toString(number)));
    List<Path> files = new ArrayList<>(rankFiles(dir).values());
    if (withCommand) {
      files.addAll(launchersFiles(dir));
    }
    for (Path file : files) {
      Files.move(file, target.resolve(file.getFileName()));
    }
    return target;
  }
}
