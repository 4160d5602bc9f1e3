package rempi.core.threads;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.agrona.collections.Long2LongHashMap;
import rempi.core.rank.Rank;
import rempi.core.trail.CallSites;

/**
 * Finds pairs of accesses, one of them a write, that no synchronisation orders. Each strand of work
 * has a vector clock, and each variable remembers the last access from each line and strand.
 */
public final class RaceDetector {
  /** As a slot: the object as a whole, which for an access means a call on a collection. */
  public static final int WHOLE = -1;

  /** Begins the key of a note, which goes on with a paragraph of the report. */
  private static final String NOTE = "race:";

  /** For each strand, the latest of its steps that happened before. */
  private static final class Clock {
    final Long2LongHashMap steps = new Long2LongHashMap(0);
    int id = -1;

    void follow(Clock other) {
      other.steps.forEachLong(
          (strand, step) -> steps.put(strand, Math.max(step, steps.get(strand))));
    }
  }

  private record Access(int strand, long step, boolean writes, int site) {}

  private final IdentityTable<Clock> strands = new IdentityTable<>(Clock::new);
  private final IdentityTable<Map<Integer, Clock>> releases = new IdentityTable<>(HashMap::new);
  private final IdentityTable<Map<Integer, List<Access>>> variables =
      new IdentityTable<>(HashMap::new);
  private final Set<List<Integer>> found = new HashSet<>();
  private int lastId;

  /** The races among a recording's notes, as paragraphs that {@link RacyAccesses} reads. */
  public static List<String> among(Map<String, String> notes) {
    return notes.keySet().stream()
        .filter(key -> key.startsWith(NOTE))
        .map(key -> key.substring(NOTE.length()))
        .toList();
  }

  /** What the strand has done so far happens before whatever later acquires this slot. */
  public synchronized void release(Object strand, Object target, int slot) {
    Clock clock = strands.entry(strand).value;
    releases.entry(target).value.computeIfAbsent(slot, unused -> new Clock()).follow(clock);
    if (clock.id >= 0) {
      clock.steps.put(clock.id, clock.steps.get(clock.id) + 1);
    }
  }

  public synchronized void acquire(Object strand, Object target, int slot) {
    Clock released = releases.entry(target).value.get(slot);
    if (released != null) {
      strands.entry(strand).value.follow(released);
    }
  }

  /** The slot is an array's index, a field's number among {@link CallSites}, or {@link #WHOLE}. */
  public synchronized void access(
      Rank rank, Object strand, Object target, int slot, boolean writes, int site) {
    Clock clock = strands.entry(strand).value;
    if (clock.id < 0) {
      clock.id = lastId++;
      clock.steps.put(clock.id, 1);
    }
    Access now = new Access(clock.id, clock.steps.get(clock.id), writes, site);
    List<Access> history =
        variables.entry(target).value.computeIfAbsent(slot, unused -> new ArrayList<>(2));
    for (Iterator<Access> each = history.iterator(); each.hasNext(); ) {
      Access earlier = each.next();
      boolean ordered = earlier.step <= clock.steps.get(earlier.strand);
      if (!ordered && (writes || earlier.writes) && isNew(target, slot, earlier, now)) {
        // At once, since the run may well be killed.
        rank.note(NOTE + describe(describe(target, slot), earlier, now), "");
      }
      // Whatever races with the earlier access from here on races with this one too.
      if (ordered && earlier.site == site && earlier.writes == writes) {
        each.remove();
      }
    }
    history.add(now);
  }

  private boolean isNew(Object target, int slot, Access first, Access second) {
    int variable = target.getClass().isArray() ? WHOLE : slot;
    return found.add(
        List.of(variable, first.site, first.writes ? 1 : 0, second.site, second.writes ? 1 : 0));
  }

  private static String describe(String variable, Access first, Access second) {
    String one = describe(first);
    String other = describe(second);
    return variable + (one.compareTo(other) > 0 ? one + other : other + one);
  }

  private static String describe(Access access) {
    return (access.writes ? "\n  write" : "\n  read")
        + RacyAccesses.AT
        + CallSites.name(access.site);
  }

  private static String describe(Object target, int slot) {
    if (target.getClass().isArray()) {
      return RacyAccesses.ARRAY + target.getClass().getTypeName();
    }
    return slot == WHOLE
        ? RacyAccesses.OBJECT + target.getClass().getName()
        : RacyAccesses.FIELD + CallSites.name(slot);
  }
}
