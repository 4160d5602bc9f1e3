package rempi.cli.analyze;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.apache.commons.math3.stat.correlation.SpearmansCorrelation;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import rempi.cli.graph.Comparison;
import rempi.cli.graph.Difference;
import rempi.cli.graph.EventGraph;
import rempi.cli.graph.GraphMl;
import rempi.cli.graph.Kernel;
import rempi.cli.graph.Slicing;
import rempi.cli.graph.Store;
import rempi.cli.graph.Trace;
import rempi.cli.launch.UsageException;

/** Takes the traces group by group, so that only one group's are on disk, and ends in a report. */
final class Analysis {
  private static final int MAX_SLICES = 200;
  private static final int MAX_ITERATIONS = 100;

  record Run(String name, Path recording, String ending, Trace trace) {}

  @Option(
      names = "--slice",
      paramLabel = "BY",
      description = "barrier (the default, if the program has any) or time.")
  private Slicing.By sliceBy = Slicing.By.BARRIER;

  @Option(names = "--slices", paramLabel = "N", description = "At most so many. Default: 24.")
  private int maxSlices = 24;

  @Option(
      names = "--label",
      paramLabel = "LABEL",
      description = "Of a vertex: rank (the default), or lamport, which is ANACIN-X's.")
  private EventGraph.Label label = EventGraph.Label.RANK;

  @Option(names = "--iterations", paramLabel = "N", description = "Of the kernel. Default: 5.")
  private int iterations = 5;

  @Option(
      names = "--no-graphml",
      description = "Leaves out the graphs, at about 400 bytes per event.")
  private boolean noGraphMl;

  private final List<Report.Group> groups = new ArrayList<>();
  private final RootCauses causes = new RootCauses();
  private @Nullable Timeline timeline;

  void checkOptions() {
    UsageException.requireWithin("--slices", maxSlices, 1, MAX_SLICES);
    UsageException.requireWithin("--iterations", iterations, 0, MAX_ITERATIONS);
  }

  void add(@Nullable Double value, List<Run> runs, Store store, Path out) throws IOException {
    Slicing slicing = Slicing.of(runs.stream().map(Run::trace).toList(), sliceBy, maxSlices);
    List<EventGraph> graphs = new ArrayList<>();
    List<Report.Run> lines = new ArrayList<>();
    for (Run run : runs) {
      EventGraph graph = new EventGraph(run.trace, slicing, label, store);
      String file = noGraphMl ? null : run.name + ".graphml";
      if (file != null) {
        GraphMl.write(graph, out.resolve(file));
      }
      graphs.add(graph);
      lines.add(
          new Report.Run(run.name, run.recording.toString(), run.ending, graph.vertices(), file));
    }
    Kernel kernel = new Kernel(graphs, slicing.slices(), iterations, store);
    List<Report.Pair> pairs = new ArrayList<>();
    for (int one = 0; one < runs.size(); one++) {
      for (int other = one + 1; other < runs.size(); other++) {
        List<Double> bySlice = new ArrayList<>();
        for (int slice = 0; slice < slicing.slices(); slice++) {
          bySlice.add(kernel.distance(slice, one, other));
        }
        pairs.add(
            new Report.Pair(
                runs.get(one).name, runs.get(other).name, kernel.distance(one, other), bySlice));
      }
    }
    groups.add(new Report.Group(value, slicing.by(), slicing.slices(), mean(pairs), lines, pairs));
    findCauses(runs);
  }

  /** {@code parameter} is the swept one, if there is one. */
  Report report(String command, @Nullable String parameter) {
    return new Report(
        command,
        label,
        iterations,
        mean(groups.stream().flatMap(group -> group.pairs().stream()).toList()),
        causes.ranked(),
        parameter == null ? null : correlation(parameter),
        groups,
        requireNonNull(timeline));
  }

  /** The timeline is of a pair that parts at the leading cause. */
  private void findCauses(List<Run> runs) {
    record Example(Run one, Run other, @Nullable Difference difference) {}
    Map<String, Example> examples = new HashMap<>();
    List<Map<String, Long>> outcomes =
        runs.stream().map(run -> run.trace.outcomesBySite()).toList();
    for (int one = 0; one < runs.size(); one++) {
      for (int other = one + 1; other < runs.size(); other++) {
        List<Difference> differences =
            new Comparison(runs.get(one).trace, runs.get(other).trace).firstDifferences();
        causes.add(differences, outcomes.get(one), outcomes.get(other));
        for (Difference difference : differences) {
          examples.putIfAbsent(
              difference.cause().site(), new Example(runs.get(one), runs.get(other), difference));
        }
      }
    }
    Example example =
        causes.ranked().stream().findFirst().map(top -> examples.get(top.site())).orElse(null);
    if (example == null && timeline == null) {
      example = new Example(runs.get(0), runs.get(1), null);
    }
    if (example != null) {
      timeline =
          Timeline.of(
              new Timeline.Subject(example.one.name, example.one.trace),
              new Timeline.Subject(example.other.name, example.other.trace),
              example.difference);
    }
  }

  private Report.Correlation correlation(String parameter) {
    double[] values =
        groups.stream()
            .flatMapToDouble(
                group -> group.pairs().stream().mapToDouble(pair -> requireNonNull(group.value())))
            .toArray();
    double[] distances =
        groups.stream()
            .flatMap(group -> group.pairs().stream())
            .mapToDouble(Report.Pair::distance)
            .toArray();
    if (IntStream.range(0, distances.length).allMatch(i -> distances[i] == distances[0])) {
      return new Report.Correlation(parameter, null, null);
    }
    return new Report.Correlation(
        parameter,
        new PearsonsCorrelation().correlation(values, distances),
        new SpearmansCorrelation().correlation(values, distances));
  }

  private static double mean(List<Report.Pair> pairs) {
    return pairs.stream().mapToDouble(Report.Pair::distance).average().orElse(0);
  }
}
