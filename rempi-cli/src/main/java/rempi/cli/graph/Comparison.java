package rempi.cli.graph;

import static java.util.Objects.requireNonNull;
import static rempi.cli.graph.Steps.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import rempi.core.tools.Step;
import rempi.core.tools.Step.Kind;

/**
 * Finds where two runs part, and leaves out what merely follows from that.
 *
 * <p>Every thread has a first step that differs in itself or in its causal past. Most only took a
 * message from a thread that had already gone another way. What remains are the steps that differ
 * although their thread agreed so far, and although the messages that they chose between were sent
 * in both runs.
 */
public final class Comparison {
  private static final int MAX_SUSPECTS = 4;

  /** The first rows of a strand that differ. */
  private record Fork(Strands.Name name, int first, int second) {}

  private final Trace first;
  private final Trace second;
  private final Map<Strands.Name, Fork> forks = new LinkedHashMap<>();

  /** Per rank and run, the earliest row at which any thread's communication differs. */
  private final Map<Integer, Fork> earliest = new HashMap<>();

  private final List<Fork> inputs = new ArrayList<>();

  public Comparison(Trace first, Trace second) {
    this.first = first;
    this.second = second;
    Set<Strands.Name> names = new LinkedHashSet<>(first.strands().names());
    names.addAll(second.strands().names());
    for (Strands.Name name : names) {
      Fork fork = forkOf(name);
      if (name.input() == null && (fork.first != NONE || fork.second != NONE)) {
        forks.put(name, fork);
        earliest.merge(name.rank(), fork, Comparison::earlierRows);
      } else if (fork.first != NONE && fork.second != NONE) {
        inputs.add(fork);
      }
    }
    inputs.sort(
        Comparator.<Fork, Kind>comparing(fork -> requireNonNull(fork.name.input()))
            .thenComparing(Fork::second));
  }

  /** The differences in communication that no other explains, earliest first. */
  public List<Difference> firstDifferences() {
    int best = forks.values().stream().mapToInt(this::independence).max().orElse(0);
    return forks.values().stream()
        .filter(fork -> independence(fork) == best)
        .sorted(Comparator.comparing((Fork fork) -> !isRace(fork)).thenComparing(this::time))
        .map(this::describe)
        .toList();
  }

  /** The first difference in each kind of input of each thread, the likeliest to matter first. */
  public List<Difference> inputDifferences() {
    return inputs.stream().map(this::describeInput).toList();
  }

  /** Once pasts differ they do so for good, which allows a binary search. */
  private Fork forkOf(Strands.Name name) {
    int low = 0;
    for (int high = Math.min(first.strands().length(name), second.strands().length(name));
        low < high; ) {
      int middle = (low + high) >>> 1;
      if (first.past(first.strands().row(name, middle))
          == second.past(second.strands().row(name, middle))) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return new Fork(name, first.strands().row(name, low), second.strands().row(name, low));
  }

  /** How sure it is that no other difference caused this one. Higher is surer. */
  private int independence(Fork fork) {
    if (fork.first != NONE
        && fork.second != NONE
        && Causality.label(first.steps().get(fork.first))
            == Causality.label(second.steps().get(fork.second))) {
      return -1;
    }
    // A call is the program's choice before it hears from anyone, unless it hung in the other run.
    boolean isCall = !isRace(fork) && fork.first != NONE && fork.second != NONE;
    int sides =
        isCall ? 2 : hasAgreedCause(first, fork.first) + hasAgreedCause(second, fork.second);
    // Threads of a rank also affect each other through memory, which leaves no edge.
    Fork rank = requireNonNull(earliest.get(fork.name.rank()));
    boolean followsSibling = isBefore(rank.first, fork.first) && isBefore(rank.second, fork.second);
    return 2 * sides + (followsSibling ? 0 : 1);
  }

  /** 1 if the row is there and waited for nothing that the other run lacks, else 0. */
  private int hasAgreedCause(Trace run, int row) {
    if (row == NONE || run.steps().get(row).kind() == Kind.COLLECTIVE) {
      return 0;
    }
    int send = run.steps().get(row).kind() == Kind.SEND ? NONE : run.partner(row);
    Fork sender = send == NONE ? null : forks.get(run.strands().nameOf(send));
    return sender == null || isBefore(send, run == first ? sender.first : sender.second) ? 1 : 0;
  }

  private boolean isRace(Fork fork) {
    if (isPollHit(first, fork.first) || isPollHit(second, fork.second)) {
      return true;
    }
    if (fork.first == NONE || fork.second == NONE) {
      return false;
    }
    Step one = first.steps().get(fork.first);
    Step other = second.steps().get(fork.second);
    return one.kind().isOutcome() && one.kind() == other.kind() && one.op() == other.op();
  }

  private Difference describe(Fork fork) {
    if (isRace(fork)) {
      return new Difference(
          Difference.Kind.OUTCOME,
          Moment.at(first, raceRow(first, fork.first)),
          Moment.at(second, raceRow(second, fork.second)),
          List.of());
    }
    return new Difference(
        Difference.Kind.CALL,
        Moment.at(first, fork.first),
        Moment.at(second, fork.second),
        suspects(fork).limit(MAX_SUSPECTS).map(this::describeInput).toList());
  }

  /** Where one run's poll hit and the other run went on without, that one's misses are its side. */
  private static int raceRow(Trace run, int row) {
    if (row == NONE || isPollHit(run, row)) {
      return row;
    }
    int before = row - 1;
    boolean missed =
        before >= run.steps().firstRow(run.steps().rankOf(row))
            && run.steps().get(before).kind() == Kind.MISSES
            && run.steps().get(before).thread() == run.steps().get(row).thread();
    return missed ? before : row;
  }

  /** Other ranks' inputs can only have come in messages, so they count less if data agreed. */
  private Stream<Fork> suspects(Fork call) {
    List<Fork> earlier = inputs.stream().filter(this::precedesItsRanksFork).toList();
    List<Fork> own = earlier.stream().filter(fork -> fork.name.rank() == call.name.rank()).toList();
    boolean dataDiffered = own.stream().anyMatch(fork -> fork.name.input() == Kind.DATA);
    return own.isEmpty() || dataDiffered
        ? earlier.stream()
            .sorted(
                Comparator.<Fork, Kind>comparing(fork -> requireNonNull(fork.name.input()))
                    .thenComparing(fork -> fork.name.rank() != call.name.rank()))
        : own.stream();
  }

  private boolean precedesItsRanksFork(Fork input) {
    Fork rank = earliest.get(input.name.rank());
    return rank == null || isBefore(input.first, rank.first) || isBefore(input.second, rank.second);
  }

  private Difference describeInput(Fork fork) {
    return new Difference(
        Difference.Kind.INPUT,
        Moment.of(first, fork.first),
        Moment.of(second, fork.second),
        List.of());
  }

  private int time(Fork fork) {
    return fork.first == NONE ? second.time(fork.second) : first.time(fork.first);
  }

  private static boolean isPollHit(Trace run, int row) {
    return row != NONE
        && run.steps().get(row).kind().isOutcome()
        && run.steps().get(row).op().isPoll();
  }

  /** Of two rows of one rank. None is past the end. */
  private static boolean isBefore(int row, int other) {
    return row != NONE && (other == NONE || row < other);
  }

  private static Fork earlierRows(Fork one, Fork other) {
    return new Fork(
        one.name,
        isBefore(other.first, one.first) ? other.first : one.first,
        isBefore(other.second, one.second) ? other.second : one.second);
  }
}
