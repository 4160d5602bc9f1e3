package rempi.core.matching;

import org.agrona.collections.IntArrayList;
import org.jspecify.annotations.Nullable;

/**
 * One thread's matching. A binding asks before it calls the library, and tells afterwards what the
 * library did. Selectors and matches are {@link Envelope}s.
 */
public sealed interface Matcher permits RecordingMatcher, ReplayingMatcher {
  /** As the only index of a selection: every request completed. */
  int ALL = -1;

  /** As the only index of a selection: a blocking call ended with no request completed. */
  int NOTHING = -2;

  /** Whether outcomes are dictated, so that the binding must wait for them instead of polling. */
  boolean dictates();

  /** The selector to give a blocking receive. */
  long beforeReceive(int comm, long selector);

  /** A blocking receive has its message, and the clock has read the stamp. */
  void afterReceive(int comm, long selector, long match);

  /** The selector to probe with, or NONE if a poll is to miss. */
  long beforeProbe(int comm, long selector, boolean poll);

  /** A probe has returned; a poll that missed gives NONE. */
  void afterProbe(int comm, long selector, boolean poll, long match);

  /** A non-blocking receive is about to be posted. Null if it has no wildcard. */
  @Nullable PostedReceive beforePost(int comm, long selector);

  /**
   * As {@link #beforePost}, for a library that can cancel. Then a receive without a wildcard has an
   * outcome too: if it was cancelled in time, it must not take a message in the replay.
   */
  PostedReceive beforeCancellablePost(int comm, long selector);

  /** The library has cancelled the receive, which the program may never ask about. */
  void cancelled(PostedReceive receive);

  /** The library has accepted the receive. */
  void posted(PostedReceive receive, Object request);

  /** The program waits for a receive that was not posted. Never returns. */
  Error awaitWithheld(PostedReceive receive);

  /** A non-blocking receive has completed. */
  void afterWait(int comm, @Nullable PostedReceive receive, long match);

  /**
   * A wait or test call that chooses among requests begins. If outcomes are dictated, adds the
   * indices that it must complete; none means a miss.
   */
  void beforeSelect(int requests, boolean poll, IntArrayList indices);

  /** The indices that the call did complete, in order. */
  void afterSelect(int requests, boolean poll, IntArrayList indices);
}
