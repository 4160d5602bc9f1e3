package rempi.cli.graph;

import static rempi.cli.graph.Steps.NONE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The Weisfeiler-Lehman subtree kernel of every pair of graphs, per slice: undirected and not
 * normalised. In each round a vertex's label becomes a hash of itself and of its neighbours'
 * labels. K(G,H) adds up, over the first labels and each round's, the pairs of a vertex of G and
 * one of H with equal labels.
 *
 * <p>Program order is cut between slices, but a message that crosses still links its two ends.
 */
public final class Kernel {
  /** Labels are spread evenly, so sorting buckets of a fixed size takes linear time in all. */
  private static final int BUCKET_SIZE = 2048;

  private final List<EventGraph> graphs;
  private final int slices;
  private final long[][][] products;

  /** A label's lowest bits give way to the number of its graph. */
  private final long graphMask;

  private final int bucketsPerSlice;

  public Kernel(List<EventGraph> graphs, int slices, int rounds, Store store) throws IOException {
    this.graphs = graphs;
    this.slices = slices;
    products = new long[slices][graphs.size()][graphs.size()];
    graphMask = Long.highestOneBit(graphs.size()) * 2 - 1;
    long vertices = graphs.stream().mapToLong(EventGraph::vertices).sum();
    bucketsPerSlice = (int) (vertices / slices / BUCKET_SIZE + 1);
    try (Store scratch = store.scratch()) {
      Store.Longs sorted = scratch.longs(vertices);
      List<Store.Longs> labels = graphs.stream().map(graph -> graph.labels).toList();
      List<List<Store.Longs>> buffers = List.of(columns(scratch), columns(scratch));
      count(labels, sorted);
      for (int round = 0; round < rounds; round++) {
        List<Store.Longs> next = buffers.get(round % 2);
        for (int graph = 0; graph < graphs.size(); graph++) {
          relabel(graphs.get(graph), labels.get(graph), next.get(graph));
        }
        labels = next;
        count(labels, sorted);
      }
    }
  }

  /** K(G,H) on one slice. */
  public long product(int slice, int one, int other) {
    return products[slice][Math.min(one, other)][Math.max(one, other)];
  }

  public double distance(int slice, int one, int other) {
    return Math.sqrt((double) squaredDistance(slice, one, other));
  }

  /** Over all slices. */
  public double distance(int one, int other) {
    long sum = 0;
    for (int slice = 0; slice < slices; slice++) {
      sum += squaredDistance(slice, one, other);
    }
    return Math.sqrt((double) sum);
  }

  private long squaredDistance(int slice, int one, int other) {
    return product(slice, one, one) + product(slice, other, other) - 2 * product(slice, one, other);
  }

  private List<Store.Longs> columns(Store scratch) throws IOException {
    List<Store.Longs> columns = new ArrayList<>();
    for (EventGraph graph : graphs) {
      columns.add(scratch.longs(graph.vertices + 1L));
    }
    return columns;
  }

  private static void relabel(EventGraph graph, Store.Longs labels, Store.Longs next) {
    for (int vertex = 1; vertex <= graph.vertices; vertex++) {
      int slice = graph.slices.get(vertex);
      int before = graph.before.get(vertex);
      int after = graph.after.get(vertex);
      long neighbours =
          share(labels, graph.partners.get(vertex))
              + share(labels, graph.slices.get(before) == slice ? before : NONE)
              + share(labels, graph.slices.get(after) == slice ? after : NONE);
      next.set(vertex, Hashes.of(~labels.get(vertex), neighbours));
    }
  }

  private static long share(Store.Longs labels, int vertex) {
    return vertex == NONE ? 0 : Hashes.spread(labels.get(vertex));
  }

  /** Brings equal labels of all graphs together, and adds up their products. */
  private void count(List<Store.Longs> labels, Store.Longs sorted) {
    long[] ends = new long[slices * bucketsPerSlice + 1];
    for (int graph = 0; graph < graphs.size(); graph++) {
      EventGraph shape = graphs.get(graph);
      for (int vertex = 1; vertex <= shape.vertices; vertex++) {
        ends[bucket(shape, vertex, labels.get(graph).get(vertex)) + 1]++;
      }
    }
    Arrays.parallelPrefix(ends, Long::sum);
    for (int graph = 0; graph < graphs.size(); graph++) {
      EventGraph shape = graphs.get(graph);
      for (int vertex = 1; vertex <= shape.vertices; vertex++) {
        long label = labels.get(graph).get(vertex);
        sorted.set(ends[bucket(shape, vertex, label)]++, (label & ~graphMask) | graph);
      }
    }
    long start = 0;
    for (int bucket = 0; bucket < ends.length - 1; start = ends[bucket++]) {
      long[] entries = new long[Math.toIntExact(ends[bucket] - start)];
      for (int i = 0; i < entries.length; i++) {
        entries[i] = sorted.get(start + i);
      }
      Arrays.sort(entries);
      multiply(entries, products[bucket / bucketsPerSlice]);
    }
  }

  private int bucket(EventGraph graph, int vertex, long label) {
    return graph.slices.get(vertex) * bucketsPerSlice
        + (int) (((label >>> 32) * bucketsPerSlice) >>> 32);
  }

  private void multiply(long[] entries, long[][] product) {
    int[] holders = new int[graphs.size()];
    long[] counts = new long[graphs.size()];
    int held = 0;
    for (int start = 0, end = 0; start < entries.length; start = end) {
      while (end < entries.length && entries[end] == entries[start]) {
        end++;
      }
      if (start > 0 && ((entries[start] ^ entries[start - 1]) & ~graphMask) != 0) {
        held = 0;
      }
      int graph = (int) (entries[start] & graphMask);
      holders[held] = graph;
      counts[held++] = (long) end - start;
      for (int i = 0; i < held; i++) {
        product[holders[i]][graph] += counts[i] * (end - start);
      }
    }
  }
}
