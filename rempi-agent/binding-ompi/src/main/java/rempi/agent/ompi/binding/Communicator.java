package rempi.agent.ompi.binding;

import org.agrona.collections.Long2LongCounterMap;
import org.jspecify.annotations.Nullable;
import rempi.core.traffic.Team;

/** What a rank knows about one of its communicators. Ranks in it are its own, not the world's. */
final class Communicator {
  /** In place of a rank of the world. */
  static final int NOBODY = -1;

  final long handle;

  /** Counts the rank's communicators in the order they were made, from 0 for the world. */
  final int number;

  /** Names it alike on all its members. */
  int id;

  /** The ranks of the world that its messages go to and come from. */
  int[] peers = {};

  /** Null if it is the null communicator, or reaches outside the job. */
  @Nullable Team team;

  boolean isInter;

  /** How many communicators have been made of it, by the hash of their members. */
  final Long2LongCounterMap offspring = new Long2LongCounterMap(0);

  /** The copy on which clocks travel, or 0 if messages here carry none. */
  long shadow;

  int generation;
  int children;
  int splitsByType;
  volatile boolean freed;

  private volatile boolean isAsked;
  private boolean needsCare;

  Communicator(long handle, int number) {
    this.handle = handle;
    this.number = number;
  }

  /**
   * Whether a receive must be looked at before it is completed. A receive that throws loses its
   * status, although it took a message; and another thread may be looking at it too.
   */
  boolean needsCare(Library library) {
    if (!isAsked) {
      needsCare =
          library.isConcurrent
              || (handle != library.nullComm
                  && library.comms.getErrhandler(handle) != library.errorsAreFatal);
      isAsked = true;
    }
    return needsCare;
  }

  int worldRank(int peer) {
    return peer >= 0 && peer < peers.length ? peers[peer] : NOBODY;
  }

  void forgetErrorHandler() {
    isAsked = false;
  }
}
