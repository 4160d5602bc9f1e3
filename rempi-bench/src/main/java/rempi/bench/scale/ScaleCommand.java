package rempi.bench.scale;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import rempi.bench.simulation.Pattern;

@Command(
    name = "scale",
    mixinStandardHelpOptions = true,
    description =
        "Prints a rank's CPU time and memory as a simulated job grows: with four peers in a halo exchange, and with all as peers in a race.")
public final class ScaleCommand implements Callable<Integer> {
  @Option(names = "--np", split = ",")
  private List<Integer> sizes = List.of(64, 512, 4096);

  @Option(names = "--receives", description = "For each rank of the halo exchange.")
  private int receives = 1000;

  @Option(names = "--race-receives")
  private int raceReceives = 50_000;

  @Override
  public Integer call() throws IOException {
    Path dir = Files.createTempDirectory("rempi-bench");
    // For the JIT compiler.
    SimulatedJob unused = SimulatedJob.run(Pattern.HALO, 1024, 1024 * receives, 1024, dir);
    System.out.printf(
        "%-8s %6s %6s %10s %11s %10s %11s %11s%n",
        "pattern",
        "ranks",
        "peers",
        "record ms",
        "record KiB",
        "replay ms",
        "replay KiB",
        "file bytes");
    for (int size : sizes) {
      print("halo", size, 4, SimulatedJob.run(Pattern.HALO, size, size * receives, size, dir));
    }
    for (int size : sizes) {
      print("race", size, size - 1, SimulatedJob.run(Pattern.RACE, size, raceReceives, 1, dir));
    }
    Files.delete(dir);
    return 0;
  }

  private static void print(String pattern, int size, int peers, SimulatedJob job) {
    System.out.printf(
        Locale.ROOT,
        "%-8s %6d %6d %10.2f %11d %10.2f %11d %11d%n",
        pattern,
        size,
        peers,
        job.recording().cpuNanos() / 1e6,
        job.recording().allocated() >> 10,
        job.replay().cpuNanos() / 1e6,
        job.replay().allocated() >> 10,
        job.fileBytes());
  }
}
