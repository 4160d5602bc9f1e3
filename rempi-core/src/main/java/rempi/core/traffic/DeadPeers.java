package rempi.core.traffic;

import java.util.List;
import java.util.OptionalInt;
import rempi.core.rank.Rank;
import rempi.core.status.RankState;
import rempi.core.status.Supervision;
import rempi.core.trail.Call;

/** Tells a thread of a job that outlives its failed ranks which transfers can never complete. */
public final class DeadPeers {
  /** What a rank sent in its last moments has arrived after this long. */
  private static final long LAST_WORDS_MILLIS = 500;

  private final Rank rank;
  private final long[] overSince;

  public DeadPeers(Rank rank) {
    this.rank = rank;
    overSince = new long[rank.size()];
  }

  /** The failed rank that dooms it. A wildcard is doomed only once no other rank can send. */
  public OptionalInt dooming(Transfer transfer) {
    List<RankState> states = rank.states();
    Team team = transfer.role == Transfer.Role.COLLECTIVE ? transfer.team : null;
    boolean wild = team == null && transfer.peer == Call.ANY;
    OptionalInt failed = OptionalInt.empty();
    for (int index = 0;
        index < (team != null ? team.members.length : wild ? rank.size() : 1);
        index++) {
      int peer = team != null ? team.members[index] : wild ? index : transfer.peer;
      boolean over = peer != rank.number() && isLongOver(peer, states.get(peer));
      if (over && states.get(peer) == RankState.FAILED) {
        failed = failed.isEmpty() ? OptionalInt.of(peer) : failed;
      } else if (wild && !over && peer != rank.number()) {
        return OptionalInt.empty();
      }
    }
    return failed;
  }

  private boolean isLongOver(int peer, RankState state) {
    long now = Supervision.now();
    if (!state.isOver() || overSince[peer] == 0) {
      overSince[peer] = state.isOver() ? now : 0;
      return false;
    }
    return now - overSince[peer] >= LAST_WORDS_MILLIS;
  }
}
