package rempi.core.traffic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.agrona.collections.Long2LongCounterMap;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.RollingHash;

/**
 * Counts a rank's messages and collectives, and lists its posted receives. Whoever changes it holds
 * its lock, unless the rank has only one thread.
 */
public final class Ledger {
  private final Long2LongCounterMap sent = new Long2LongCounterMap(0);
  private final Long2LongCounterMap received = new Long2LongCounterMap(0);
  private final Long2ObjectHashMap<Team> teams = new Long2ObjectHashMap<>();
  private @Nullable Transfer latestPosted;
  private long started;
  private long posts;
  private long largestSend;
  private boolean isBlind;

  /**
   * The team of a communicator, for the binding to keep.
   *
   * @param comm as in {@link Transfer#comm}
   * @param members ranks of the world, of both groups if there are two
   */
  public synchronized Team team(int comm, int[] members) {
    Team team = new Team(comm, members);
    Team known = teams.putIfAbsent(team.id, team);
    return known == null ? team : known;
  }

  /** Its communicator has been freed. */
  public synchronized void forget(Team team) {
    teams.remove(team.id);
  }

  /** The rank has sent or received what cannot be counted, so no deadlock can be proven. */
  public void loseCount() {
    isBlind = true;
  }

  void start(Transfer transfer) {
    transfer.serial = ++started;
    switch (transfer.role) {
      case SEND -> {
        transfer.number = count(sent, transfer, 1);
        largestSend = Math.max(largestSend, transfer.bytes);
      }
      case RECEIVE -> {
        transfer.number = ++posts;
        transfer.earlier = latestPosted;
        if (latestPosted != null) {
          latestPosted.later = transfer;
        }
        latestPosted = transfer;
      }
      case COLLECTIVE -> {
        Team team = requireNonNull(transfer.team);
        transfer.number = ++team.collectives;
        team.signatures[(int) (transfer.number % Team.REMEMBERED)] =
            RollingHash.fold(RollingHash.pair(transfer.op.code(), transfer.peer), transfer.bytes);
        largestSend = Math.max(largestSend, transfer.bytes * team.members.length);
      }
      case PROBE -> {}
    }
  }

  /** {@code happened} says whether a message went from one rank to the other. */
  void end(Transfer transfer, boolean happened) {
    if (transfer.role == Transfer.Role.SEND && !happened) {
      count(sent, transfer, -1);
    } else if (transfer.role == Transfer.Role.RECEIVE) {
      if (happened) {
        count(received, transfer, 1);
      }
      if (transfer.later == null) {
        latestPosted = transfer.earlier;
      } else {
        transfer.later.earlier = transfer.earlier;
      }
      if (transfer.earlier != null) {
        transfer.earlier.later = transfer.later;
      }
      transfer.earlier = null;
      transfer.later = null;
    }
  }

  /** For any thread. It holds only if the rank's threads stood still meanwhile. */
  public synchronized @Nullable Accounts accounts() {
    List<Pending> posted = new ArrayList<>();
    long before = Long.MAX_VALUE;
    for (Transfer receive = latestPosted;
        receive != null && receive.number < before;
        receive = receive.earlier) {
      before = receive.number;
      posted.add(Pending.of(receive));
    }
    Collections.reverse(posted);
    List<Accounts.Progress> progress = new ArrayList<>();
    for (Team team : teams.values()) {
      progress.add(new Accounts.Progress(team.id, team.collectives, team.signatures.clone()));
    }
    return isBlind
        ? null
        : new Accounts(tallies(sent), tallies(received), posted, progress, largestSend);
  }

  private static int count(Long2LongCounterMap counts, Transfer transfer, int messages) {
    return Tally.messages(
        counts.addAndGet(
            Tally.key(transfer.comm, transfer.peer, transfer.tag),
            messages * Tally.ofMessage(transfer.tag)));
  }

  private static List<Tally> tallies(Long2LongCounterMap counts) {
    List<Tally> tallies = new ArrayList<>();
    counts.forEach((key, sums) -> tallies.add(new Tally(key, sums)));
    return tallies;
  }
}
