package rempi.core.hang;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import rempi.core.traffic.Accounts;
import rempi.core.traffic.Pending;
import rempi.core.traffic.Tally;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;

/** The messages that one rank has been sent and has not seen, dealt out to its posted receives. */
final class Mailbox {
  private final Map<Long, Tally> unseen = new TreeMap<>();
  private final Map<Long, Integer> sent = new HashMap<>();
  private final Map<Long, Integer> unmatched = new HashMap<>();
  private final Set<Long> matchedReceives = new HashSet<>();

  /**
   * {@code incoming} is filed by sender, and {@code awaited} is what the rank's threads wait for.
   */
  Mailbox(List<Tally> incoming, Accounts own, List<Pending> awaited) {
    Map<Long, Long> seen = new HashMap<>();
    for (Tally tally : own.received()) {
      seen.put(tally.key(), tally.sums());
    }
    for (Tally tally : incoming) {
      Tally rest = new Tally(tally.key(), tally.sums() - seen.getOrDefault(tally.key(), 0L));
      if (rest.messages() > 0) {
        unseen.put(rest.key(), rest);
        sent.put(rest.key(), tally.messages());
        unmatched.put(rest.key(), rest.messages());
      }
    }
    Map<Long, Pending> inMatchingOrder = new TreeMap<>();
    Stream.concat(own.posted().stream(), awaited.stream())
        .filter(each -> each.role() == Transfer.Role.RECEIVE)
        .forEach(receive -> inMatchingOrder.put(receive.number(), receive));
    for (Pending receive : inMatchingOrder.values()) {
      List<Tally> candidates = candidates(receive);
      if (!candidates.isEmpty()) {
        // Which one a wildcard took is not known. In doubt it leaves those that a thread waits for.
        Tally taken = candidates.get(0);
        for (int i = 1; i < candidates.size() && isWanted(taken, awaited); i++) {
          taken = candidates.get(i);
        }
        unmatched.merge(taken.key(), -1, Integer::sum);
        matchedReceives.add(receive.number());
      }
    }
  }

  boolean hasMatched(Pending receive) {
    return matchedReceives.contains(receive.number());
  }

  boolean hasMessageFor(Pending probe) {
    return !candidates(probe).isEmpty();
  }

  /** Messages match in the order they were sent, so the unmatched ones are the latest. */
  boolean hasTaken(int sender, Pending send) {
    long key = Tally.key(send.comm(), sender, send.tag());
    return !sent.containsKey(key)
        || sent.get(key) - (int) send.number() >= unmatched.getOrDefault(key, 0);
  }

  /** As in "2 from rank 3 to rank 0 with tag 7". */
  List<String> describeUnmatched(int rank) {
    List<String> lines = new ArrayList<>();
    for (Tally tally : unseen.values()) {
      int count = unmatched.getOrDefault(tally.key(), 0);
      if (count > 0) {
        lines.add(
            count
                + " from rank "
                + tally.peer()
                + " to rank "
                + rank
                + (tally.seemsUniform() ? " with tag " + tally.meanTag() : " with several tags")
                + (tally.comm() == 0 ? "" : " on another communicator than the world"));
      }
    }
    return lines;
  }

  private List<Tally> candidates(Pending receive) {
    List<Tally> found = new ArrayList<>();
    for (Tally tally : unseen.values()) {
      if (unmatched.getOrDefault(tally.key(), 0) > 0 && selects(receive, tally)) {
        found.add(tally);
      }
    }
    return found;
  }

  private static boolean isWanted(Tally tally, List<Pending> awaited) {
    return awaited.stream().anyMatch(wait -> wait.receives() && selects(wait, tally));
  }

  private static boolean selects(Pending receive, Tally tally) {
    return receive.comm() == tally.comm()
        && (receive.peer() == Call.ANY || receive.peer() == tally.peer())
        && (receive.tag() == Call.ANY || tally.mayHave(receive.tag()));
  }
}
