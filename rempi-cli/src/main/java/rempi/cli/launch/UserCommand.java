package rempi.cli.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import rempi.codec.file.RankFileWriter;
import rempi.core.recording.RecordingException;
import rempi.core.recording.RecordingFolder;

/**
 * The user's command, which is kept beside its recording.
 *
 * @param environment only the variables that were typed as part of the command
 */
public record UserCommand(Path workingDir, Map<String, String> environment, List<String> words) {
  private static final String DIRECTORY = "directory";
  private static final String WORD = "word.";
  private static final String VARIABLE = "variable.";

  public static UserCommand of(Invocation invocation) {
    return new UserCommand(
        Path.of("").toAbsolutePath(), invocation.environment(), invocation.command());
  }

  /** Throws unless the invocation has a command that can be run. */
  public static UserCommand toRun(Invocation invocation) {
    if (invocation.command().isEmpty()) {
      throw new UsageException("Name the command to run, as in: mpjrun -np 4 Main");
    }
    return of(invocation).requireFound();
  }

  public static Optional<UserCommand> recordedIn(Path dir) throws IOException {
    Path file = RecordingFolder.commandFile(dir);
    if (!Files.exists(file)) {
      return Optional.empty();
    }
    Properties stored = new Properties();
    try (Reader in = Files.newBufferedReader(file, UTF_8)) {
      stored.load(in);
      List<String> words = new ArrayList<>();
      while (stored.containsKey(WORD + words.size())) {
        words.add(stored.getProperty(WORD + words.size()));
      }
      Map<String, String> environment = new TreeMap<>();
      for (String key : stored.stringPropertyNames()) {
        if (key.startsWith(VARIABLE)) {
          environment.put(key.substring(VARIABLE.length()), stored.getProperty(key));
        }
      }
      Path workingDir = Path.of(stored.getProperty(DIRECTORY, ""));
      return words.isEmpty()
          ? Optional.empty()
          : Optional.of(new UserCommand(workingDir, environment, words));
    } catch (IOException | IllegalArgumentException e) {
      throw new RecordingException(file + " cannot be read: " + e + ".");
    }
  }

  /** Checked first, so that a mistyped command does not move the earlier recording away. */
  UserCommand requireFound() {
    String program = words.get(0);
    String path =
        program.contains("/") || program.contains(File.separator)
            ? ""
            : System.getenv().getOrDefault("PATH", "");
    for (String dir : path.split(File.pathSeparator, -1)) {
      for (String name : List.of(program, program + ".exe")) {
        if (Files.isExecutable(workingDir.resolve(dir).resolve(name))) {
          return this;
        }
      }
    }
    throw new UsageException(
        "Cannot run "
            + Shell.quote(program)
            + ": no such program"
            + (path.isEmpty() ? "." : " on the PATH."));
  }

  /** Not by {@link Properties#store}, whose date line loads time zones for 20 ms. */
  void keepIn(Path dir) throws IOException {
    List<String> lines = new ArrayList<>(List.of(property(DIRECTORY, workingDir.toString())));
    environment.forEach((name, value) -> lines.add(property(VARIABLE + name, value)));
    for (int i = 0; i < words.size(); i++) {
      lines.add(property(WORD + i, words.get(i)));
    }
    Files.write(RankFileWriter.createPrivate(RecordingFolder.commandFile(dir)), lines);
  }

  private static String property(String key, String value) {
    String escaped = value.replaceAll("^[ \\t\\f]|\\\\", "\\\\$0");
    return key + "=" + escaped.replace("\n", "\\n").replace("\r", "\\r");
  }

  /** As it could be typed into a shell. */
  @Override
  public String toString() {
    List<String> typed = new ArrayList<>();
    environment.forEach((name, value) -> typed.add(name + "=" + Shell.quote(value)));
    words.forEach(word -> typed.add(Shell.quote(word)));
    return String.join(" ", typed);
  }
}
