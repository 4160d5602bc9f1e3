package rempi.cli.graph;

import static rempi.cli.graph.Steps.NONE;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import rempi.core.tools.Step;
import rempi.core.tools.Step.Kind;

/**
 * Gives each step its Lamport time, and a hash of the step with all that caused it. Two runs agree
 * in a step and its whole causal past just where these hashes are equal.
 */
final class Causality {
  /** The members of a collective that have arrived. */
  private static final class Meeting {
    int arrived;
    int departed;
    int root = NONE;
    int time;
    long past;
  }

  final Store.Ints times;
  final Store.Longs pasts;

  private final Steps steps;
  private final Strands strands;
  private final Store.Ints partners;
  private final Map<Long, Meeting> meetings = new HashMap<>();

  private final Set<Integer> due = new LinkedHashSet<>();

  /** Per rank, the first row that has no time yet. */
  private final int[] next;

  Causality(Steps steps, Strands strands, Store.Ints partners, Store store) throws IOException {
    this.steps = steps;
    this.strands = strands;
    this.partners = partners;
    times = store.ints(steps.length());
    pasts = store.longs(steps.length());
    next = new int[steps.ranks()];
    for (int rank = 0; rank < next.length; rank++) {
      next[rank] = steps.firstRow(rank);
    }
    sweep();
  }

  /** What must be equal for a step to be the same in two runs, whatever came before. */
  static long label(Step step) {
    return Hashes.of(
        Hashes.of(step.kind().ordinal() << 16 | step.op().code(), step.comm()), step.value());
  }

  static boolean isVertex(Kind kind) {
    return kind == Kind.INIT || kind == Kind.SEND || kind == Kind.COLLECTIVE || kind.receives();
  }

  private void sweep() {
    for (int waiting = 0; waiting >= 0; ) {
      boolean moved = false;
      waiting = -1;
      for (int rank = next.length - 1; rank >= 0; rank--) {
        moved |= advance(rank);
        waiting = next[rank] < steps.endRow(rank) ? rank : waiting;
      }
      // A collective may let a member go early, and the others of a cut run may never come.
      if (!moved && waiting >= 0) {
        boolean unused = pass(firstInCollective(waiting), true);
      }
    }
  }

  /** Takes a rank as far as it goes, and then those it sent to, so that a token costs no sweep. */
  private boolean advance(int first) {
    boolean moved = false;
    for (due.add(first); !due.isEmpty(); ) {
      int rank = due.iterator().next();
      due.remove(rank);
      while (next[rank] < steps.endRow(rank) && pass(rank, false)) {
        moved = true;
      }
    }
    return moved;
  }

  private int firstInCollective(int otherwise) {
    for (int rank = 0; rank < next.length; rank++) {
      if (next[rank] < steps.endRow(rank) && steps.get(next[rank]).kind() == Kind.COLLECTIVE) {
        return rank;
      }
    }
    return otherwise;
  }

  /** Does the rank's next row, unless it waits for another rank's and is not forced. */
  private boolean pass(int rank, boolean forced) {
    int row = next[rank];
    Step step = steps.get(row);
    int send = step.kind().receives() || step.kind() == Kind.PROBE ? partners.get(row) : NONE;
    if (send != NONE && send >= next[step.peer()] && !forced) {
      return false;
    }
    int causeTime = times.get(send);
    long cause = pasts.get(send);
    if (step.kind() == Kind.COLLECTIVE) {
      Meeting meeting = meetings.computeIfAbsent(step.number(), name -> new Meeting());
      boolean hearsAll = hearsAll(rank, step);
      if (!forced
          && (hearsAll ? meeting.arrived < step.tag() : hearsRoot(step) && meeting.root == NONE)) {
        return false;
      }
      if (hearsAll || hearsRoot(step)) {
        causeTime = hearsAll ? meeting.time : times.get(meeting.root);
        cause = hearsAll ? meeting.past : pasts.get(meeting.root);
      }
      if (++meeting.departed == step.tag()) {
        meetings.remove(step.number());
      }
    }
    int previous = strands.previous(row);
    times.set(row, Math.max(times.get(previous), causeTime) + (isVertex(step.kind()) ? 1 : 0));
    pasts.set(row, Hashes.of(Hashes.of(pasts.get(previous), label(step)), cause));
    if (step.kind() == Kind.ARRIVAL) {
      arrive(rank, row, step);
    } else if (step.kind() == Kind.SEND && partners.get(row) != NONE) {
      due.add(step.peer());
    }
    next[rank]++;
    return true;
  }

  private void arrive(int rank, int row, Step step) {
    Meeting meeting = meetings.computeIfAbsent(step.number(), name -> new Meeting());
    meeting.arrived++;
    meeting.time = Math.max(meeting.time, times.get(row));
    meeting.past += Hashes.of(rank, pasts.get(row));
    if (step.peer() == rank) {
      meeting.root = row;
    }
  }

  private static boolean hearsRoot(Step collective) {
    return switch (collective.op()) {
      case BCAST, SCATTER, SCATTERV -> true;
      default -> false;
    };
  }

  private static boolean hearsAll(int rank, Step collective) {
    return switch (collective.op()) {
      case GATHER, GATHERV, REDUCE -> collective.peer() == rank;
      default -> !hearsRoot(collective);
    };
  }
}
