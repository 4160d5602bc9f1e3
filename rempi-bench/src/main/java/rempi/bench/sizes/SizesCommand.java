package rempi.bench.sizes;

import java.io.PrintWriter;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import rempi.bench.simulation.Pattern;
import rempi.codec.encoding.Encoding;

/** Prints a Markdown table of record sizes for the simulated patterns. */
@Command(
    name = "sizes",
    description = "Prints bits per wildcard receive, beside ReMPI's formats, for simulated jobs.",
    showDefaultValues = true,
    mixinStandardHelpOptions = true)
public final class SizesCommand implements Runnable {
  private static final String HEADING =
      """
      | Pattern | Ranks | Receives | ReMPI rows | + zlib | ReMPI CDC | Rows + zstd | Order | Clock delta | Ideal order |
      |---|--:|--:|--:|--:|--:|--:|--:|--:|--:|
      """;

  @Option(names = "--ranks", split = ",", description = "Job sizes.")
  int[] rankCounts = {8, 64};

  @Option(names = "--receives", description = "Wildcard receives in each job.")
  int receives = 400_000;

  @Option(names = "--seed", description = "Seed of the simulation.")
  long seed = 1;

  @Spec
  @SuppressWarnings("NullAway.Init") // picocli sets it.
  CommandSpec spec;

  @Override
  public void run() {
    for (int ranks : rankCounts) {
      if (ranks < 2 || receives < 8L * ranks) {
        throw new ParameterException(
            spec.commandLine(), "A job needs at least 2 ranks, and 8 receives for each rank.");
      }
    }
    PrintWriter out = spec.commandLine().getOut();
    out.print(HEADING);
    for (int ranks : rankCounts) {
      for (Pattern pattern : Pattern.values()) {
        out.println(line(pattern, ranks));
      }
    }
  }

  private String line(Pattern pattern, int ranks) {
    Sizes sizes = new Sizes(pattern.simulate(ranks, receives, seed));
    return String.format(
        Locale.ROOT,
        "| %s | %d | %d | %.0f | %.3f | %.3f | %.3f | %.3f | %.3f | %.3f |",
        pattern.name().toLowerCase(Locale.ROOT),
        ranks,
        sizes.receives(),
        sizes.rempiRows(),
        sizes.rempiRowsDeflated(),
        sizes.rempiClockDelta(),
        sizes.ours(Encoding.ROWS),
        sizes.ours(Encoding.ORDER),
        sizes.ours(Encoding.CLOCK_DELTA),
        sizes.ideal());
  }
}
