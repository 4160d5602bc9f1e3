package rempi.bench.programs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rempi.bench.programs.Commands.Result;

@Command(
    name = "time",
    mixinStandardHelpOptions = true,
    description = {
      "Runs a job plain, recorded and replayed, interleaved, and prints medians, ratios and differences.",
      "Also of the job's own figure, if it prints '<number> microseconds'."
    })
public final class TimeCommand implements Callable<Integer> {
  private static final Pattern OWN_FIGURE = Pattern.compile("([0-9.]+) microseconds");

  /** A job's own figure must come from the real clock, also in a replay. */
  private static final String REAL_CLOCK = "REMPI_TIME=0";

  @Option(names = "--runs")
  private int runs = 5;

  @Option(names = "--dev", description = "One of MPJ's devices, or " + Commands.OPEN_MPI + ".")
  private String device = "multicore";

  @Option(names = "--np")
  private int ranks = 4;

  @Option(
      names = "--example",
      description = "An example and its arguments, such as 'PingPong 1 50000'.")
  private @Nullable String example;

  @Option(names = "--set", description = "VAR=value for the recording.")
  private List<String> variables = List.of();

  @Option(
      names = "--peer",
      description =
          "The path of the C++ ReMPI's librempi.so, to run the same mpirun command under it.")
  private @Nullable String peer;

  @Parameters(description = "Or any command, after --.")
  private List<String> command = List.of();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<String> job = example == null ? command : Commands.example(device, ranks, example);
    List<String> ours = new ArrayList<>(List.of(REAL_CLOCK));
    ours.addAll(variables);
    ours.addAll(job);
    List<String> names = List.of("plain", "record", "replay", "ReMPI record", "ReMPI replay");
    List<List<Result>> results = new ArrayList<>();
    try (var commands = new Commands()) {
      for (int run = 0; run < runs; run++) {
        List<Result> round =
            new ArrayList<>(
                List.of(Commands.plain(job), commands.record(ours), commands.replay(ours)));
        for (int mode = 0; peer != null && mode < 2; mode++) {
          round.add(commands.underPeer(peer, mode, List.of(), job));
        }
        results.add(round);
      }
    }
    for (int kind = 0; kind < results.get(0).size(); kind++) {
      System.out.printf(
          Locale.ROOT, "%-13s%s", names.get(kind), summary(results, kind, Result::seconds, "s"));
      if (OWN_FIGURE.matcher(results.get(0).get(kind).output()).find()) {
        System.out.print(summary(results, kind, TimeCommand::ownFigure, "us"));
      }
      System.out.println();
    }
    return 0;
  }

  private static String summary(
      List<List<Result>> results, int kind, ToDoubleFunction<Result> measure, String unit) {
    double[] sorted = sorted(results, kind, measure);
    double median = sorted[sorted.length / 2];
    double plain = sorted(results, 0, measure)[sorted.length / 2];
    return String.format(
        Locale.ROOT,
        "  %8.3f %s (%.3f to %.3f)  x%.3f %+.3f",
        median,
        unit,
        sorted[0],
        sorted[sorted.length - 1],
        median / plain,
        median - plain);
  }

  private static double[] sorted(
      List<List<Result>> results, int kind, ToDoubleFunction<Result> measure) {
    return results.stream().map(round -> round.get(kind)).mapToDouble(measure).sorted().toArray();
  }

  private static double ownFigure(Result result) {
    Matcher figure = OWN_FIGURE.matcher(result.output());
    return figure.find() ? Double.parseDouble(figure.group(1)) : Double.NaN;
  }
}
