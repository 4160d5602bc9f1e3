package rempi.core.traffic;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.Op;
import rempi.core.trail.RollingHash;

/**
 * Counts a rank's messages and collectives, and lists its posted receives. Whoever changes it holds
 * its lock, unless the rank has only one thread.
 */
public final class Ledger {
  private final Tallies sent = new Tallies();
  private final Tallies received = new Tallies();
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

  synchronized long nextSerial() {
    return ++started;
  }

  void start(Transfer.Role role, Transfer transfer) {

    if (role == Transfer.Role.SEND) {
      transfer.number = sent.add(transfer, 1);
      largestSend = Math.max(largestSend, transfer.bytes);
    } else if (role == Transfer.Role.RECEIVE) {
      transfer.number = ++posts;
      // A blocking one is among what its thread awaits.
      if (transfer.opCode != Op.RECV.code()) {
        list(transfer);
      }
    } else {
      Team team = requireNonNull(transfer.team);
      transfer.number = ++team.collectives;
      team.signatures[(int) (transfer.number % Team.REMEMBERED)] =
          RollingHash.fold(RollingHash.pair(transfer.opCode, transfer.peer), transfer.bytes);
      largestSend = Math.max(largestSend, transfer.bytes * team.members.length);
    }
  }

  /** {@code happened} says whether a message went from one rank to the other. */
  void end(Transfer transfer, boolean happened) {
    if (transfer.role == Transfer.Role.SEND && !happened) {
      sent.add(transfer, -1);
    } else if (transfer.role == Transfer.Role.RECEIVE && happened) {
      received.add(transfer, 1);
    }
    if (transfer.isListed) {
      unlist(transfer);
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

    List<Accounts.Progress> progress = new ArrayList<>();
    for (Team team : teams.values()) {
      progress.add(new Accounts.Progress(team.id, team.collectives, team.signatures.clone()));
    }
    return isBlind ? null : new Accounts(sent.all(), received.all(), posted, progress, largestSend);
  }

  private void list(Transfer receive) {
    receive.isListed = true;
    receive.earlier = latestPosted;
    if (latestPosted != null) {
      latestPosted.later = receive;
    }
    latestPosted = receive;
  }

  private void unlist(Transfer receive) {
    if (receive.later == null) {
      latestPosted = receive.earlier;
    } else {
      receive.later.earlier = receive.earlier;
    }
    if (receive.earlier != null) {
      receive.earlier.later = receive.later;
    }
    receive.earlier = null;
    receive.later = null;
    receive.isListed = false;
  }
}
