package rempi.cli.graph;

import static rempi.cli.graph.Steps.NONE;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import rempi.core.tools.Step;
import rempi.core.tools.Step.Kind;

/**
 * Pairs receives with sends. Messages do not overtake each other, so on each channel the n-th send
 * belongs to the n-th receive that was posted and took one.
 */
final class Messages {
  private record Channel(int source, int destination, int comm, int tag) {}

  private final Steps steps;
  private final Store.Ints partners;

  /** The sends that no receive has taken yet, as lists that {@link #later} links. */
  private final Map<Channel, Integer> oldest = new HashMap<>();

  private final Store.Ints later;

  private Messages(Steps steps, Store.Ints partners, Store.Ints later) {
    this.steps = steps;
    this.partners = partners;
    this.later = later;
  }

  /** For each send its receive, and for each receive, probe and choice of a receive its send. */
  static Store.Ints pair(Steps steps, Store store) throws IOException {
    try (Store scratch = store.scratch()) {
      Messages messages =
          new Messages(steps, store.ints(steps.length()), scratch.ints(steps.length()));
      long lastPost = messages.queueSends();
      Store.Ints byPost = scratch.ints(lastPost + 1);
      for (int rank = 0; rank < steps.ranks(); rank++) {
        messages.pairReceives(rank, byPost);
      }
      return messages.partners;
    }
  }

  /** Returns the highest number that any post has. */
  private long queueSends() {
    long lastPost = 0;
    for (int rank = 0; rank < steps.ranks(); rank++) {
      for (int row = steps.endRow(rank) - 1; row >= steps.firstRow(rank); row--) {
        Step step = steps.get(row);
        if (step.kind() == Kind.SEND) {
          Integer next = oldest.put(new Channel(rank, step.peer(), step.comm(), step.tag()), row);
          later.set(row, next == null ? NONE : next);
        } else if (step.kind().receives() || step.kind().isOutcome()) {
          lastPost = Math.max(lastPost, step.number());
        }
      }
    }
    return lastPost;
  }

  /** Leaves {@code byPost} as empty as it was. */
  private void pairReceives(int rank, Store.Ints byPost) {
    long lastPost = 0;
    for (int row = steps.firstRow(rank); row < steps.endRow(rank); row++) {
      Step step = steps.get(row);
      if (step.kind().receives()) {
        byPost.set(step.number(), row);
        lastPost = Math.max(lastPost, step.number());
      }
    }
    long served = 0;
    for (int row = steps.firstRow(rank); row < steps.endRow(rank); row++) {
      Step step = steps.get(row);
      if (step.kind() == Kind.PROBE || step.kind() == Kind.CHOICE) {
        for (; served < step.number(); served++) {
          take(rank, byPost.get(served + 1));
        }
        // A probe sees the oldest message that the receives posted before it have left.
        partners.set(
            row,
            step.kind() == Kind.PROBE
                ? oldest.getOrDefault(channel(rank, step), NONE)
                : partners.get(byPost.get(step.number())));
      }
    }
    for (long post = 1; post <= lastPost; post++) {
      take(rank, post > served ? byPost.get(post) : NONE);
      byPost.set(post, NONE);
    }
  }

  private void take(int rank, int receive) {
    if (receive == NONE) {
      return;
    }
    Channel channel = channel(rank, steps.get(receive));
    Integer send = oldest.remove(channel);
    if (send != null) {
      partners.set(receive, send);
      partners.set(send, receive);
      if (later.get(send) != NONE) {
        oldest.put(channel, later.get(send));
      }
    }
  }

  private static Channel channel(int rank, Step receive) {
    return new Channel(receive.peer(), rank, receive.comm(), receive.tag());
  }
}
