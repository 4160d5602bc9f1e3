package rempi.core.matching;

import org.jspecify.annotations.Nullable;

/** A non-blocking receive whose outcome may vary, from its posting on. */
public final class PostedReceive {
  final long number;
  final int head;
  final int comm;
  final long selector;
  long pinned;
  boolean recorded;
  @Nullable Object request;
  private volatile int displacement;

  PostedReceive(long number, int head, int comm, long selector) {
    this.number = number;
    this.head = head;
    this.comm = comm;
    this.selector = selector;
    pinned = selector;
  }

  /** What to ask the library for. NONE and CANCELLED mean not to post: it never matched. */
  public long pinned() {
    return pinned;
  }

  /** The binding's own request, as given to {@link Matcher#posted}. */
  public @Nullable Object request() {
    return request;
  }

  /**
   * For libraries that let receives overtake each other: the binding sets it, replay returns it.
   */
  public int displacement() {
    return displacement;
  }

  public void displacement(int places) {
    displacement = places;
  }
}
