package rempi.cli.graph;

import static rempi.cli.graph.Steps.NONE;

import java.io.IOException;
import rempi.core.tools.Step;

/**
 * A vertex for each init, send, completed receive, collective and finalize; an edge from each to
 * its thread's next, and one for each message. Vertices count from 1.
 */
public final class EventGraph {
  public enum Label {
    /** The rank, the call, and the Lamport time since the last barrier. */
    RANK,
    /** The Lamport time alone, as in ANACIN-X. Races between like ranks leave it unchanged. */
    LAMPORT
  }

  final Trace trace;
  final int vertices;
  final Store.Ints rows;
  final Store.Ints before;
  final Store.Ints after;
  final Store.Ints partners;
  final Store.Ints slices;
  final Store.Longs labels;

  public EventGraph(Trace trace, Slicing slicing, Label label, Store store) throws IOException {
    this.trace = trace;
    Steps steps = trace.steps();
    rows = store.ints(steps.length());
    before = store.ints(steps.length());
    after = store.ints(steps.length());
    partners = store.ints(steps.length());
    slices = store.ints(steps.length());
    labels = store.longs(steps.length());
    int[] barriers = Slicing.barrierTimes(trace);
    int vertex = 0;
    try (Store scratch = store.scratch()) {
      // For a row that is no vertex, its thread's last one.
      Store.Ints vertexOf = scratch.ints(steps.length());
      for (int row = 1; row < steps.length(); row++) {
        Step step = steps.get(row);
        int last = vertexOf.get(trace.strands().previous(row));
        if (!Causality.isVertex(step.kind())) {
          vertexOf.set(row, last);
          continue;
        }
        vertexOf.set(row, ++vertex);
        rows.set(vertex, row);
        if (last != NONE) {
          before.set(vertex, last);
          after.set(last, vertex);
        }
        int partner = trace.partner(row);
        if (partner != NONE && partner < row) {
          partners.set(vertex, vertexOf.get(partner));
          partners.set(vertexOf.get(partner), vertex);
        }
        int time = trace.time(row);
        int phase = Slicing.phase(barriers, time);
        slices.set(vertex, slicing.sliceOf(phase, time));
        // Counted from the barrier, so that one race does not relabel the rest of the run.
        long moment = Hashes.of(phase, time - (phase == 0 ? 0 : barriers[phase - 1]));
        long actor =
            Hashes.of(steps.rankOf(row), step.op().code() * 2L + (step.kind().receives() ? 1 : 0));
        labels.set(vertex, label == Label.LAMPORT ? Hashes.spread(time) : Hashes.of(actor, moment));
      }
    }
    vertices = vertex;
  }

  public int vertices() {
    return vertices;
  }
}
