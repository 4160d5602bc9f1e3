package rempi.core.traffic;

import java.util.Arrays;
import rempi.core.trail.RollingHash;

/** A communicator's members, and the collectives that this rank has begun with them. */
public final class Team {
  /** How many of the latest collectives can be compared with another rank's. */
  public static final int REMEMBERED = 8;

  final int comm;
  final int[] members;
  final long id;
  final long[] signatures = new long[REMEMBERED];
  long collectives;

  Team(int comm, int[] members) {
    this.comm = comm;
    this.members = members.clone();
    Arrays.sort(this.members);
    long hash = comm;
    for (int member : this.members) {
      hash = RollingHash.fold(hash, member);
    }
    id = hash;
  }

  /** The same on all members, and on no others. */
  public long id() {
    return id;
  }

  /** Ranks of the world, ascending. */
  public int[] members() {
    return members.clone();
  }
}
