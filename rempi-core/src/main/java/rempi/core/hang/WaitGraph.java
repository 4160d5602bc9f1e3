package rempi.core.hang;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import rempi.core.status.RankStatus;
import rempi.core.status.ThreadStatus;
import rempi.core.traffic.Accounts;
import rempi.core.traffic.Pending;
import rempi.core.traffic.Tally;
import rempi.core.trail.Call;

/** Who waits for whom, in a job all of whose ranks stand still and have sent their accounts. */
final class WaitGraph {
  final List<RankStatus> ranks;

  private final List<Mailbox> mailboxes = new ArrayList<>();
  private final List<Map<Long, Accounts.Progress>> teams = new ArrayList<>();

  WaitGraph(List<RankStatus> ranks) {
    this.ranks = ranks;
    Map<Integer, List<Tally>> incoming = new HashMap<>();
    for (RankStatus rank : ranks) {
      for (Tally tally : accounts(rank).sent()) {
        incoming
            .computeIfAbsent(tally.peer(), peer -> new ArrayList<>())
            .add(tally.seenFrom(rank.rank()));
      }
    }
    for (RankStatus rank : ranks) {
      List<Pending> awaited = new ArrayList<>();
      rank.threads().forEach(thread -> awaited.addAll(thread.awaited()));
      mailboxes.add(
          new Mailbox(incoming.getOrDefault(rank.rank(), List.of()), accounts(rank), awaited));
      Map<Long, Accounts.Progress> byId = new HashMap<>();
      accounts(rank).teams().forEach(progress -> byId.put(progress.team(), progress));
      teams.add(byId);
    }
  }

  /** Whether some thread waits, and none can ever go on. */
  boolean isDeadlocked() {
    boolean anyWaits = false;
    for (RankStatus rank : ranks) {
      for (ThreadStatus thread : rank.liveThreads()) {
        anyWaits = true;
        if (thread.activity() != ThreadStatus.Activity.WAITING
            && blockers(rank.rank(), thread).isEmpty()) {
          return false;
        }
      }
    }
    return anyWaits;
  }

  /** The ranks that keep the thread in its call, or {@link Call#ANY}. None if it may go on. */
  SortedSet<Integer> blockers(int rank, ThreadStatus thread) {
    SortedSet<Integer> all = new TreeSet<>();
    for (Pending wait : thread.awaited()) {
      List<Integer> blockers = blockers(rank, wait);
      if (blockers.isEmpty() && thread.needsOnlyOne()) {
        return new TreeSet<>();
      }
      all.addAll(blockers);
    }
    return all;
  }

  /**
   * Ranks of which each waits for the next, and the last for the first. Empty if there are none.
   */
  List<Integer> cycle() {
    List<SortedSet<Integer>> edges = new ArrayList<>();
    for (RankStatus rank : ranks) {
      SortedSet<Integer> out = new TreeSet<>();
      rank.liveThreads().forEach(thread -> out.addAll(blockers(rank.rank(), thread)));
      edges.add(out.tailSet(0));
    }
    // A walk that backs out of dead ends, each rank of which it visits once.
    boolean[] visited = new boolean[ranks.size()];
    List<Integer> path = new ArrayList<>();
    for (int start = 0; start < ranks.size(); start++) {
      path.add(start);
      while (!path.isEmpty()) {
        int here = path.get(path.size() - 1);
        visited[here] = true;
        if (edges.get(here).isEmpty()) {
          path.remove(path.size() - 1);
          continue;
        }
        int next = edges.get(here).first();
        edges.get(here).remove(next);
        if (!visited[next]) {
          path.add(next);
        } else if (path.contains(next)) {
          return path.subList(path.indexOf(next), path.size());
        }
      }
    }
    return List.of();
  }

  List<String> unreceived() {
    List<String> lines = new ArrayList<>();
    for (int rank = 0; rank < ranks.size(); rank++) {
      lines.addAll(mailboxes.get(rank).describeUnmatched(rank));
    }
    return lines;
  }

  private List<Integer> blockers(int rank, Pending wait) {
    if (wait.peer() >= ranks.size()) {
      return List.of();
    }
    List<Integer> peer = List.of(wait.peer());
    return switch (wait.role()) {
      case SEND ->
          wait.peer() < 0 || mailboxes.get(wait.peer()).hasTaken(rank, wait) ? List.of() : peer;
      case RECEIVE -> mailboxes.get(rank).hasMatched(wait) ? List.of() : peer;
      case PROBE -> mailboxes.get(rank).hasMessageFor(wait) ? List.of() : peer;
      case COLLECTIVE ->
          wait.members().stream().filter(member -> isAbsent(member, rank, wait)).toList();
    };
  }

  private boolean isAbsent(int member, int rank, Pending collective) {
    Accounts.Progress own = teams.get(rank).get(collective.team());
    Accounts.Progress other = teams.get(member).get(collective.team());
    return own != null
        && (other == null
            || other.collectives() < collective.number()
            || other.differsFrom(own, collective.number()));
  }

  private static Accounts accounts(RankStatus rank) {
    return requireNonNull(rank.still()).accounts();
  }
}
