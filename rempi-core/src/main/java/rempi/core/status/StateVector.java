package rempi.core.status;

import java.util.Arrays;
import java.util.List;

/** Every rank's state, for the ranks of one JVM. It reads the statuses only when it is asked. */
public final class StateVector {
  private static final long FRESH_MILLIS = 50;

  private final StatusFolder folder;
  private final Liveness liveness = new Liveness();
  private final int size;
  private List<RankState> states = List.of();
  private long readAt;

  public StateVector(StatusFolder folder, int size) {
    this.folder = folder;
    this.size = size;
  }

  public synchronized List<RankState> states() {
    long now = Supervision.now();
    if (states.isEmpty() || now - readAt > FRESH_MILLIS) {
      List<RankStatus> ranks = folder.read();
      liveness.listen(ranks, now);
      RankState[] all = new RankState[size];
      Arrays.fill(all, RankState.UNREACHABLE);
      for (RankStatus rank : ranks) {
        if (rank.rank() < size) {
          all[rank.rank()] = liveness.stateOf(rank);
        }
      }
      states = List.of(all);
      readAt = now;
    }
    return states;
  }
}
