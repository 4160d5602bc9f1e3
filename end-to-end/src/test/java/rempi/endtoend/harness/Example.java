package rempi.endtoend.harness;

import java.util.List;
import rempi.cli.Installation;

/** A program of {@code test-apps}, by its simple name, with its arguments. */
public record Example(String name, List<String> arguments) {

  /** From words such as {@code "Units recv probe"}. */
  public static Example of(String line) {
    List<String> words = List.of(line.split(" ", -1));
    return new Example(words.get(0), words.subList(1, words.size()));
  }

  /** What follows the launcher's name, for four ranks. */
  public List<Object> on(String device, int jitter) {
    return List.of(
        "-np",
        4,
        "-dev",
        device,
        "-Djitter=" + jitter,
        "-cp",
        Installation.examplesJar(),
        "rempi.apps." + name,
        arguments);
  }
}
