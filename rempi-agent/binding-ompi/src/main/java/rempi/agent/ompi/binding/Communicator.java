package rempi.agent.ompi.binding;

import org.jspecify.annotations.Nullable;

/** What a rank knows about one of its communicators. Ranks in it are its own, not the world's. */
final class Communicator {
  final long handle;

  /** Counts the rank's communicators in the order they were made, from 0 for the world. */
  final int number;

  /** The copy on which clocks travel, or 0 if messages here carry none. */
  long shadow;

  int generation;
  int children;
  volatile boolean freed;

  /** Null until the library has been asked. */
  private volatile @Nullable Boolean survivesErrors;

  Communicator(long handle, int number) {
    this.handle = handle;
    this.number = number;
  }

  /**
   * Whether a receive must be looked at before it is completed. A receive that throws loses its
   * status, although it took a message; and another thread may be looking at it too.
   */
  boolean needsCare(Library library) {
    Boolean known = survivesErrors;
    if (known == null) {
      known =
          handle != library.nullComm
              && library.comms.getErrhandler(handle) != library.errorsAreFatal;
      survivesErrors = known;
    }
    return known || library.isConcurrent;
  }

  void forgetErrorHandler() {
    survivesErrors = null;
  }
}
