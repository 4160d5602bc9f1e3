package rempi.cli.diff;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import rempi.cli.graph.Comparison;
import rempi.cli.graph.Difference;
import rempi.cli.graph.Store;
import rempi.cli.graph.Trace;
import rempi.cli.inspect.Json;
import rempi.cli.inspect.RecordedDifferences;
import rempi.cli.launch.Scratch;
import rempi.cli.launch.UsageException;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.status.Verdict;

@Command(
    description = {
      "Names the first outcome in which two recorded runs differ. To tell it from its"
          + " consequences, it replays both with their recorded commands.",
      "Exits with 0 if the runs are equal, and with 1 if not."
    },
    footer = "%nExample: rempi diff bug/rempi-passed bug",
    mixinStandardHelpOptions = true)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
public final class DiffCommand implements Callable<Integer> {
  @Parameters(index = "0", paramLabel = "GOOD", description = "A recording's folder.")
  private Path good;

  @Parameters(index = "1", paramLabel = "BAD", description = "Another of the same program.")
  private Path bad;

  @Option(
      names = "--no-replay",
      description = "Runs nothing, and lists each thread's first difference instead.")
  private boolean noReplay;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<RankSummary> first = open(good);
    List<RankSummary> second = open(bad);
    if (first.size() != second.size()) {
      throw new UsageException(
          good
              + " has "
              + first.size()
              + " ranks and "
              + bad
              + " has "
              + second.size()
              + ". Compare runs of one job.");
    }
    boolean equal = true;
    List<Findings.Ending> endings = new ArrayList<>();
    for (int rank = 0; rank < first.size(); rank++) {
      equal &= first.get(rank).code() == second.get(rank).code();
      String one = first.get(rank).ending().toString();
      String other = second.get(rank).ending().toString();
      if (!one.equals(other)) {
        endings.add(new Findings.Ending(rank, one, other));
      }
    }
    Findings findings =
        equal
            ? new Findings(endings.isEmpty(), true, List.of(), List.of(), endings)
            : compare(first, second, endings);
    if (json) {
      Json.print(findings);
    } else {
      System.out.print(findings.text(good, bad));
    }
    return findings.equal() ? 0 : 1;
  }

  private Findings compare(
      List<RankSummary> first, List<RankSummary> second, List<Findings.Ending> endings)
      throws IOException, InterruptedException {
    if (!noReplay) {
      try {
        return new Findings(false, true, causalDifferences(), List.of(), endings);
      } catch (RecordingException | UsageException e) {
        Verdict.say(String.valueOf(e.getMessage()));
        Verdict.say("Comparing without a replay.");
      }
    }
    List<RecordedDifferences.Pair> events = new ArrayList<>();
    for (int rank = 0; rank < first.size(); rank++) {
      events.addAll(new RecordedDifferences(first.get(rank), second.get(rank)).pairs());
    }
    return new Findings(false, false, List.of(), events, endings);
  }

  private List<Difference> causalDifferences() throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch("rempi-diff");
        Store store = new Store(scratch.dir())) {
      Comparison comparison =
          new Comparison(
              Trace.ofReplay(good, scratch.dir(), store),
              Trace.ofReplay(bad, scratch.dir(), store));
      List<Difference> differences = comparison.firstDifferences();
      return differences.isEmpty() ? comparison.inputDifferences() : differences;
    }
  }

  private static List<RankSummary> open(Path dir) {
    List<RankSummary> ranks = Recording.open(dir).ranks();
    ranks.forEach(rank -> rank.requireUsable(false));
    return ranks;
  }
}
