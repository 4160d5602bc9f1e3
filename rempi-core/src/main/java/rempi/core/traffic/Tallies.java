package rempi.core.traffic;

import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.Long2LongCounterMap;

/** A rank's tallies for one direction. Those in use stand in a small cache before the map. */
final class Tallies {
  private static final int SLOT_BITS = 6;

  private final Long2LongCounterMap evicted = new Long2LongCounterMap(0);

  /**
   * A key and its sums per slot. All start as the empty tally of key 0, whose slot is the first.
   */
  private final long[] cache = new long[2 << SLOT_BITS];

  /** Returns how many messages the transfer's tally has now. */
  int add(Transfer transfer, int messages) {
    long key = Tally.key(transfer.comm, transfer.peer, transfer.tag);
    int slot =
        2
            * ((transfer.peer + 23 * (transfer.tag & Tally.TAG_MASK) + 41 * transfer.comm)
                & ((1 << SLOT_BITS) - 1));
    if (cache[slot] != key) {
      evicted.getAndAdd(cache[slot], cache[slot + 1]);
      cache[slot] = key;
      cache[slot + 1] = evicted.remove(key);
    }
    cache[slot + 1] += messages * Tally.ofMessage(transfer.tag);
    return Tally.messages(cache[slot + 1]);
  }

  List<Tally> all() {
    List<Tally> tallies = new ArrayList<>();
    for (int slot = 0; slot < cache.length; slot += 2) {
      if (cache[slot + 1] != 0) {
        tallies.add(new Tally(cache[slot], cache[slot + 1]));
      }
    }
    if (!evicted.isEmpty()) {
      evicted.forEach((key, sums) -> tallies.add(new Tally(key, sums)));
    }
    return tallies;
  }
}
