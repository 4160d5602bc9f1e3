package rempi.endtoend.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import rempi.cli.Installation;

/** A user's shell in one folder, with {@code bin/} on the path and none of our variables set. */
public final class Terminal {
  private static final Path JAVA_BIN = Path.of(System.getProperty("java.home"), "bin");

  private final Path folder;
  private final Map<String, String> variables;

  public Terminal(Path folder) {
    this(folder, Map.of());
  }

  private Terminal(Path folder, Map<String, String> variables) {
    this.folder = folder;
    this.variables = variables;
  }

  public Terminal with(String variable, String value) {
    var more = new HashMap<>(variables);
    more.put(variable, value);
    return new Terminal(folder, more);
  }

  /** Runs a command to its end. A list among the words stands for its elements. */
  public Outcome run(Object... words) throws IOException, InterruptedException {
    try (Running running = start(words)) {
      return running.finish();
    }
  }

  public Running start(Object... words) throws IOException {
    // Unlike ProcessBuilder, env looks the command up in the new PATH.
    var command = new ArrayList<>(List.of("env"));
    addWords(Arrays.asList(words), command);
    var builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().removeIf(name -> name.matches("(REMPI|REOMP|MPJ)_.*"));
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("PATH", Installation.bin() + ":" + JAVA_BIN + ":" + System.getenv("PATH"));
    environment.putAll(variables);
    return new Running(builder);
  }

  private static void addWords(List<?> words, List<String> command) {
    for (Object word : words) {
      if (word instanceof List<?> nested) {
        addWords(nested, command);
      } else {
        command.add(word.toString());
      }
    }
  }
}
