package rempi.cli.graph;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rempi.cli.launch.Scratch;
import rempi.core.matching.Envelope;
import rempi.core.settings.EventName.Counter;
import rempi.core.tools.Step;
import rempi.core.tools.Step.Kind;
import rempi.core.tools.TraceWriter;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/** A run written down step by step, as a replay would trace it. */
final class Script {
  private final List<List<Step>> ranks = new ArrayList<>();
  private final List<String> sites = new ArrayList<>(List.of(""));
  private final long[] posts;
  private long collectives;
  private int site;

  Script(int size) {
    posts = new long[size];
    for (int rank = 0; rank < size; rank++) {
      ranks.add(new ArrayList<>());
    }
  }

  /** Names the site of the steps that follow. */
  Script at(String name) {
    if (!sites.contains(name)) {
      sites.add(name);
    }
    site = sites.indexOf(name);
    return this;
  }

  Script send(int rank, int destination) {
    return add(rank, Kind.SEND, Op.SEND, destination, 0, 0);
  }

  /** A send, and the wildcard receive that takes it. */
  Script message(int source, int destination) {
    return send(source, destination).match(destination, source);
  }

  Script match(int rank, int source) {
    return add(rank, Kind.MATCH, Op.RECV, source, 0, ++posts[rank]);
  }

  /** A receive that was the rank's {@code post}-th, whenever it completes. */
  Script complete(int rank, int source, long post) {
    return add(rank, Kind.RECEIVE, Op.IRECV, source, 0, post);
  }

  Script probe(int rank, int source) {
    return add(rank, Kind.PROBE, Op.PROBE, source, 0, posts[rank]);
  }

  Script input(int rank, Kind kind, int value) {
    return add(rank, kind, Op.OTHER, value, 0, 0);
  }

  Script barrier() {
    return collective(Op.BARRIER, Call.ANY, ranks.size());
  }

  /** Only the first {@code present} ranks come to it. */
  Script collective(Op op, int root, int present) {
    collectives++;
    for (int rank = 0; rank < present; rank++) {
      add(rank, Kind.ARRIVAL, op, root, ranks.size(), collectives);
      add(rank, Kind.COLLECTIVE, op, root, ranks.size(), collectives);
    }
    return this;
  }

  Trace trace(Path parent, Store store) throws IOException {
    Path dir = Files.createTempDirectory(parent, "trace");
    for (int rank = 0; rank < ranks.size(); rank++) {
      Files.write(TraceWriter.stacksFile(dir, rank), sites);
      try (var out =
          new DataOutputStream(
              new BufferedOutputStream(Files.newOutputStream(TraceWriter.stepsFile(dir, rank))))) {
        for (Step step : ranks.get(rank)) {
          for (long word : step.words()) {
            out.writeLong(word);
          }
        }
      }
    }
    Trace trace = new Trace(dir, ranks.size(), (rank, thread) -> thread, store);
    Scratch.delete(dir);
    return trace;
  }

  private Script add(int rank, Kind kind, Op op, int peer, int tag, long number) {
    List<Step> steps = ranks.get(rank);
    steps.add(
        new Step(
            kind,
            op,
            0,
            site,
            0,
            peer,
            tag,
            number,
            Envelope.of(peer, tag),
            Counter.CALL,
            steps.size() + 1));
    return this;
  }
}
