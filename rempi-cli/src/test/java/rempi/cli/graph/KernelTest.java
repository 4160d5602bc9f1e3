package rempi.cli.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.Multigraph;
import org.jgrapht.nio.graphml.GraphMLImporter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.cli.graph.EventGraph.Label;

class KernelTest {
  @TempDir Path dir;
  private Store store;
  private Slicing slicing;
  private final List<EventGraph> graphs = new ArrayList<>();

  @BeforeEach
  void open() {
    store = new Store(dir);
  }

  @AfterEach
  void close() {
    store.close();
  }

  /**
   * Each graph is a path of send, receive, receive and send, at times 1, 2, 3 and 1. With ranks,
   * the four first labels are distinct and both graphs have them. After a round each vertex has
   * seen which rank came first, so the graphs share no more.
   */
  @Test
  void aRaceOfTwoIsWorkedOutByHand() throws IOException {
    Kernel kernel = kernel(Label.RANK, 5, 1, race(1, 2), race(2, 1), race(1, 2));

    assertThat(kernel.product(0, 0, 0)).isEqualTo(4 * 6);
    assertThat(kernel.product(0, 0, 1)).isEqualTo(4);
    assertThat(kernel.distance(0, 1)).isEqualTo(Math.sqrt(24 + 24 - 2 * 4));
    assertThat(kernel.distance(0, 2)).isZero();
  }

  /** The two sends share the label 1 at first, which gives 2 x 2 + 1 + 1, and then 4 a round. */
  @Test
  void lamportTimesAloneDoNotSeeThatRace() throws IOException {
    Kernel kernel = kernel(Label.LAMPORT, 2, 1, race(1, 2), race(2, 1));

    assertThat(kernel.product(0, 0, 1)).isEqualTo(6 + 4 + 4);
    assertThat(kernel.distance(0, 1)).isZero();
  }

  /**
   * A second message adds a send at time 2 and a receive at time 3 to the pair at times 1 and 2.
   * The first labels are {1, 2} and {1, 2, 2, 3}; a round later the graphs share none.
   */
  @Test
  void graphsOfDifferentSizesAreWorkedOutByHand() throws IOException {
    Kernel kernel =
        kernel(
            Label.LAMPORT,
            1,
            1,
            new Script(2).message(0, 1),
            new Script(2).message(0, 1).message(0, 1));

    assertThat(kernel.product(0, 0, 0)).isEqualTo(2 + 2);
    assertThat(kernel.product(0, 0, 1)).isEqualTo(1 + 2);
    // Both vertices at time 2 lie between a 1 and a 3.
    assertThat(kernel.product(0, 1, 1)).isEqualTo((1 + 4 + 1) + (1 + 4 + 1));
  }

  @Test
  void aDifferenceStaysInItsSliceEvenIfItShiftsLaterTimes() throws IOException {
    Script quick = new Script(3).message(0, 1).barrier().message(1, 0).barrier().message(2, 1);
    Script slow =
        new Script(3).message(0, 1).barrier().message(1, 0).message(0, 2).barrier().message(2, 1);
    Kernel kernel = kernel(Label.RANK, 5, 10, quick, slow);

    assertThat(slicing).isEqualTo(new Slicing(Slicing.By.BARRIER, 3, 3));
    assertThat(kernel.distance(0, 0, 1)).isZero();
    assertThat(kernel.distance(1, 0, 1)).isPositive().isEqualTo(kernel.distance(0, 1));
    assertThat(kernel.distance(2, 0, 1)).isZero();
  }

  @Test
  void withoutBarriersSlicesAreOfLogicalTime() throws IOException {
    List<Script> runs = List.of(new Script(3), new Script(3));
    for (int lap = 0; lap < 10; lap++) {
      runs.forEach(run -> run.message(0, 1).message(1, 0));
    }
    runs.get(0).message(0, 1);
    runs.get(1).message(0, 2);
    Kernel kernel = kernel(Label.RANK, 5, 2, runs.toArray(Script[]::new));

    assertThat(slicing).isEqualTo(new Slicing(Slicing.By.TIME, 42, 2));
    assertThat(kernel.distance(0, 0, 1)).isZero();
    assertThat(kernel.distance(1, 0, 1)).isPositive();
  }

  /** The reference reads the GraphML with another library, and numbers labels without hashing. */
  @Test
  void agreesWithTheTextbookOnRandomGraphs() throws IOException {
    Script[] runs =
        IntStream.range(0, 5).mapToObj(seed -> gathers(seed, 1500)).toArray(Script[]::new);
    Kernel kernel = kernel(Label.LAMPORT, 3, 1, runs);
    Map<String, Integer> dictionary = new HashMap<>();
    List<Map<Integer, Long>> features = new ArrayList<>();
    for (EventGraph graph : graphs) {
      features.add(textbookFeatures(graph, 3, dictionary));
    }

    for (int one = 0; one < runs.length; one++) {
      for (int other = 0; other < runs.length; other++) {
        Map<Integer, Long> counts = features.get(other);
        assertThat(kernel.product(0, one, other))
            .isEqualTo(
                features.get(one).entrySet().stream()
                    .mapToLong(label -> label.getValue() * counts.getOrDefault(label.getKey(), 0L))
                    .sum());
      }
    }
    assertThat(kernel.distance(0, 1)).isPositive();
  }

  /** This module's tests have a heap of 1 GiB. Try {@code -Devents=1000000}. */
  @Test
  void twentyRunsFitTheHeap() throws IOException {
    int events = Integer.getInteger("events", 10_000);
    List<Trace> traces = new ArrayList<>();
    for (int run = 0; run < 20; run++) {
      traces.add(gathers(run % 19, events).trace(dir, store));
    }
    Kernel kernel = kernel(Label.RANK, 5, 24, traces);

    assertThat(graphs.get(0).vertices()).isGreaterThanOrEqualTo(events);
    for (int run = 1; run < 20; run++) {
      assertThat(kernel.distance(0, run) == 0).isEqualTo(run == 19);
      assertThat(new Comparison(traces.get(0), traces.get(run)).firstDifferences().isEmpty())
          .isEqualTo(run == 19);
    }
  }

  private static Script race(int first, int second) {
    return new Script(3).message(first, 0).message(second, 0);
  }

  /** Each rank in turn hears from all others, in a random order. */
  private static Script gathers(int seed, int events) {
    int size = 6;
    Random random = new Random(seed);
    Script script = new Script(size);
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    for (int round = 0; round * 2 * (size - 1) < events; round++) {
      Collections.shuffle(order, random);
      for (int source : order) {
        if (source != round % size) {
          script.message(source, round % size);
        }
      }
    }
    return script;
  }

  private Kernel kernel(Label label, int rounds, int slices, Script... runs) throws IOException {
    List<Trace> traces = new ArrayList<>();
    for (Script run : runs) {
      traces.add(run.trace(dir, store));
    }
    return kernel(label, rounds, slices, traces);
  }

  private Kernel kernel(Label label, int rounds, int slices, List<Trace> traces)
      throws IOException {
    slicing = Slicing.of(traces, Slicing.By.BARRIER, slices);
    for (Trace trace : traces) {
      graphs.add(new EventGraph(trace, slicing, label, store));
    }
    return new Kernel(graphs, slicing.slices(), rounds, store);
  }

  private Map<Integer, Long> textbookFeatures(
      EventGraph events, int rounds, Map<String, Integer> dictionary) throws IOException {
    Path file = dir.resolve("run.graphml");
    GraphMl.write(events, file);
    Graph<String, DefaultEdge> graph = new Multigraph<>(DefaultEdge.class);
    Map<String, String> texts = new HashMap<>();
    GraphMLImporter<String, DefaultEdge> importer = new GraphMLImporter<>();
    importer.setVertexFactory(id -> id);
    importer.addVertexAttributeConsumer(
        (key, value) -> {
          if (key.getSecond().equals("time")) {
            texts.put(key.getFirst(), value.getValue());
          }
        });
    importer.importGraph(graph, file.toFile());
    Map<Integer, Long> features = new HashMap<>();
    for (int round = 0; round <= rounds; round++) {
      Map<String, Integer> labels = new HashMap<>();
      texts.forEach(
          (vertex, text) ->
              labels.put(vertex, dictionary.computeIfAbsent(text, key -> dictionary.size())));
      labels.values().forEach(label -> features.merge(label, 1L, Long::sum));
      texts.replaceAll(
          (vertex, text) ->
              labels.get(vertex)
                  + ":"
                  + Graphs.neighborListOf(graph, vertex).stream()
                      .map(labels::get)
                      .sorted()
                      .toList());
    }
    return features;
  }
}
