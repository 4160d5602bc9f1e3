package rempi.core.check;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import rempi.core.status.RankList;
import rempi.core.traffic.Transfer;

/** Compares each communicator's n-th collective across its members, up to the first mismatch. */
final class CollectiveOrder {
  private record Turn(long team, long number) {}

  private final Map<Long, List<Integer>> members = new HashMap<>();
  private final Map<Turn, List<Entry>> open = new HashMap<>();
  private @Nullable Turn mismatched;

  void introduce(Entry team) {
    members.computeIfAbsent(
        team.id(),
        id -> Arrays.stream(team.text().split("\\D+")).skip(1).map(Integer::valueOf).toList());
  }

  void add(Entry call) {
    Turn turn = new Turn(call.team(), call.number());
    List<Entry> calls = open.computeIfAbsent(turn, key -> new ArrayList<>());
    calls.add(call);
    // Logs are read one after the other, so a later mismatch can be seen before the first.
    boolean isEarlier =
        mismatched == null || (mismatched.team == turn.team && turn.number < mismatched.number);
    if (isEarlier && !agree(calls.get(0), call)) {
      mismatched = turn;
    } else if (!turn.equals(mismatched) && calls.size() == membersOf(turn).size()) {
      open.remove(turn);
    }
  }

  boolean hasMismatch() {
    return mismatched != null;
  }

  /** Groups the members by what they called. The smallest group is the likely culprit. */
  void report(Findings findings) {
    Turn turn = mismatched;
    if (turn == null) {
      return;
    }
    List<Entry> calls = new ArrayList<>(open.getOrDefault(turn, List.of()));
    calls.sort(Comparator.comparingInt(Entry::rank));
    Map<String, SortedSet<Integer>> groups =
        calls.stream()
            .collect(
                groupingBy(
                    Entry::describe,
                    LinkedHashMap::new,
                    mapping(Entry::rank, toCollection(TreeSet::new))));
    SortedSet<Integer> absent = new TreeSet<>(membersOf(turn));
    StringBuilder message =
        new StringBuilder("Collective mismatch at collective ")
            .append(turn.number)
            .append(
                calls.get(0).comm() == 0
                    ? " of the world"
                    : " of the communicator of " + RankList.of(absent));
    groups.forEach(
        (call, ranks) -> {
          message.append("\n  ").append(RankList.of(ranks)).append(": ").append(call);
          absent.removeAll(ranks);
        });
    if (!absent.isEmpty()) {
      message.append("\n  ").append(RankList.of(absent)).append(": not there yet");
    }
    Entry odd =
        calls.stream().min(Comparator.comparingLong(call -> allies(call, calls))).orElseThrow();
    calls.stream()
        .filter(call -> agree(call, odd) && call.site().equals(odd.site()))
        .forEach(call -> findings.add(Finding.Kind.COLLECTIVE_MISMATCH, call, message::toString));
  }

  private List<Integer> membersOf(Turn turn) {
    return members.getOrDefault(turn.team, List.of());
  }

  private static long allies(Entry call, List<Entry> calls) {
    return calls.stream().filter(other -> agree(call, other)).count();
  }

  private static boolean agree(Entry one, Entry other) {
    boolean sized =
        one.bytes() != Transfer.VARIES
            && other.bytes() != Transfer.VARIES
            && !one.isPacked()
            && !other.isPacked();
    return one.op() == other.op()
        && one.peer() == other.peer()
        && one.text().equals(other.text())
        && (!sized || (one.bytes() == other.bytes() && one.hasTypeOf(other)));
  }
}
