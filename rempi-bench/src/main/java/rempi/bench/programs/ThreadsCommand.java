package rempi.bench.programs;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import rempi.bench.programs.Commands.Result;

@Command(
    name = "threads",
    mixinStandardHelpOptions = true,
    description =
        "Prints median nanoseconds a step, and a recording's size, for each REOMP_METHOD.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class ThreadsCommand implements Callable<Integer> {
  private static final List<String> METHODS = List.of("off", "epoch", "clock", "serial");
  private static final Map<String, Integer> STEPS =
      Map.of(
          "one-thread", 20_000_000,
          "own-locks", 20_000_000,
          "one-lock", 4_000_000,
          "read-mostly", 20_000_000,
          "pool", 50_000);

  @Spec private CommandSpec spec;

  @Option(names = "--runs")
  private int runs = 3;

  @Option(names = "--threads", description = "By default, one for each processor.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(names = "--methods", split = ",", description = "By default: ${DEFAULT-VALUE}")
  private List<String> methods = METHODS;

  @Option(names = "--cold", description = "Time the first round, in which the compiler is at work.")
  private boolean cold;

  @Parameters(description = "Workloads. By default: ${DEFAULT-VALUE}")
  private List<String> workloads =
      List.of("one-thread", "own-locks", "one-lock", "read-mostly", "pool");

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (!STEPS.keySet().containsAll(workloads)
        || !METHODS.containsAll(methods)
        || runs < 1
        || threads < 1) {
      throw new ParameterException(
          spec.commandLine(), "Use the workloads and methods below, and counts from 1 up.");
    }
    System.out.printf(
        "%-12s %-7s %10s %10s %10s %12s%n",
        "workload", "method", "plain", "record", "replay", "bytes");
    try (var commands = new Commands()) {
      for (String workload : workloads) {
        measure(commands, workload);
      }
    }
    return 0;
  }

  private void measure(Commands commands, String workload)
      throws IOException, InterruptedException {
    List<String> job =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-cp",
            Path.of("test-apps/mpj/target/mpj-examples.jar").toAbsolutePath().toString(),
            "rempi.apps.threads.Workloads",
            workload,
            Integer.toString(threads),
            String.valueOf(STEPS.get(workload)));
    double[] plain = new double[runs];
    double[][][] figures = new double[methods.size()][3][runs];
    for (int run = 0; run < runs; run++) {
      plain[run] = nanos(Commands.plain(job));
      for (int method = 0; method < methods.size(); method++) {
        List<String> ours = under(methods.get(method), job);
        figures[method][0][run] = nanos(commands.record(ours));
        figures[method][1][run] = nanos(commands.replay(ours));
        figures[method][2][run] = bytesIn(commands.recording());
      }
    }
    for (int method = 0; method < methods.size(); method++) {
      System.out.printf(
          Locale.ROOT,
          "%-12s %-7s %10.1f %10.1f %10.1f %12.0f%n",
          workload,
          methods.get(method),
          median(plain),
          median(figures[method][0]),
          median(figures[method][1]),
          median(figures[method][2]));
    }
  }

  private static List<String> under(String method, List<String> job) {
    // The job's own figure must come from the real clock, also in a replay.
    List<String> words = new ArrayList<>(List.of("REMPI_TIME=0"));
    words.add(method.equals("off") ? "REOMP_MODE=2" : "REOMP_METHOD=" + method);
    words.addAll(job);
    return words;
  }

  private double nanos(Result result) {
    String figure = "(?s).*" + (cold ? "cold" : "warm") + " ([0-9.]+).*";
    return Double.parseDouble(result.output().replaceFirst(figure, "$1"));
  }

  private static long bytesIn(Path recording) {
    File[] files = recording.toFile().listFiles((dir, name) -> name.endsWith(".rempi"));
    return Arrays.stream(Objects.requireNonNull(files)).mapToLong(File::length).sum();
  }

  private static double median(double[] figures) {
    return Arrays.stream(figures).sorted().toArray()[figures.length / 2];
  }
}
