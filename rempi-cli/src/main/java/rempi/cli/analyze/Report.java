package rempi.cli.analyze;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.cli.graph.EventGraph;
import rempi.cli.graph.Slicing;

/**
 * All that an analysis found: what {@code report.json} holds, and all that the page and the plots
 * are made from.
 *
 * @param meanDistance over all pairs of all groups
 */
record Report(
    String command,
    EventGraph.Label label,
    int iterations,
    double meanDistance,
    List<RootCause> rootCauses,
    @Nullable Correlation sweep,
    List<Group> groups,
    Timeline timeline) {

  /** The runs of one command line. Only they are compared with each other. */
  record Group(
      @Nullable Double value,
      Slicing.By slicedBy,
      int slices,
      double meanDistance,
      List<Run> runs,
      List<Pair> pairs) {}

  record Run(
      String name, String recording, String ending, int vertices, @Nullable String graphml) {}

  record Pair(String first, String second, double distance, List<Double> slices) {}

  /** Of every pair's distance with its group's value. Null where all distances are equal. */
  record Correlation(String parameter, @Nullable Double pearson, @Nullable Double spearman) {}

  /**
   * A call site that makes runs differ.
   *
   * @param score the share of pairs that first differ here
   * @param differs the share of pairs that differ here, first or not
   */
  record RootCause(String site, double score, double differs, List<Stack> stacks) {}

  /** The innermost frame comes first. */
  record Stack(String call, List<String> frames, int pairs) {}
}
