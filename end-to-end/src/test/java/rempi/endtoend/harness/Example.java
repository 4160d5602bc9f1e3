package rempi.endtoend.harness;

import java.util.List;
import rempi.cli.Installation;

/** A program of {@code test-apps}, by its simple name, with its arguments. */
public record Example(String name, List<String> arguments) {
  /** For the many short jobs. The archive, the demo and the tutorial run on JVMs as they come. */
  public static final List<String> QUICK_JVM =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:CompileThresholdScaling=8",
          "-XX:+UseSerialGC",
          "-XX:-UsePerfData");

  /** From words such as {@code "Units recv probe"}. */
  public static Example of(String line) {
    List<String> words = List.of(line.split(" ", -1));
    return new Example(words.get(0), words.subList(1, words.size()));
  }

  /** What follows the launcher's name, for four ranks. */
  public List<Object> on(String device, int jitter) {
    return List.of("-Djitter=" + jitter, onRanks(device, 4));
  }

  /** The same for any number of ranks, and with no pauses. */
  public List<Object> onRanks(String device, int ranks) {
    return List.of(
        "-np",
        ranks,
        "-dev",
        device,
        QUICK_JVM,
        "-cp",
        Installation.examplesJar(),
        "rempi.apps." + name,
        arguments);
  }
}
