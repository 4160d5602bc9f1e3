package rempi.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import rempi.cli.launch.Scratch;

@Command(
    description = "Runs a racy example to show that it varies, then records and replays it.",
    footer = "%nExample: rempi demo",
    mixinStandardHelpOptions = true)
final class Demo implements Callable<Integer> {
  /** Two runs can agree by chance. */
  private static final int MAX_PLAIN_RUNS = 6;

  private static final List<String> FARM =
      List.of(
          Installation.bin().resolve("mpjrun").toString(),
          "-np",
          "4",
          "-cp",
          Installation.examplesJar().toString(),
          "rempi.apps.TaskFarm");

  @Override
  public Integer call() throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch("rempi-demo")) {
      Path dir = scratch.dir();
      System.out.println("A task farm adds up its results as they arrive, so its sum varies:");
      String first = run(FARM);
      for (int runs = 2; run(FARM).equals(first) && runs < MAX_PLAIN_RUNS; runs++) {
        System.out.println("  (the same by chance; once more)");
      }
      System.out.println("\nRecorded with rempi_record:");
      String recorded = run(under("rempi_record", dir));
      System.out.println("\nReplayed twice with rempi_replay:");
      boolean same = run(under("rempi_replay", dir)).equals(recorded);
      same &= run(under("rempi_replay", dir)).equals(recorded);
      System.out.println(
          same ? "\nBoth replays gave the recorded sum, to the last bit." : "\nA replay differed.");
      return same ? 0 : 1;
    }
  }

  private static List<String> under(String launcher, Path dir) {
    List<String> command =
        new ArrayList<>(
            List.of(Installation.bin().resolve(launcher).toString(), "REMPI_DIR=" + dir));
    command.addAll(FARM);
    return command;
  }

  /** Shows all that the command says, and returns its standard output. */
  private static String run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().keySet().removeIf(name -> name.startsWith("REMPI_"));
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    System.out.print(output.indent(2));
    System.err.print(new String(process.getErrorStream().readAllBytes(), UTF_8).indent(2));
    if (process.waitFor() != 0) {
      throw new IOException(command.get(0) + " ended with status " + process.exitValue());
    }
    return output;
  }
}
