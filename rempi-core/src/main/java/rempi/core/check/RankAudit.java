package rempi.core.check;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rempi.core.trail.CallSites;
import rempi.core.trail.Op;

/** What one rank's log shows by itself: what it began and did not end, and what it used. */
final class RankAudit {
  private static final int LARGEST_BUFFERS = 3;

  private final int rank;
  private final Findings findings;
  private final Map<Long, Entry> underWay = new LinkedHashMap<>();
  private final Map<Long, Entry> created = new LinkedHashMap<>();
  private final Map<String, Entry> largestBySite = new LinkedHashMap<>();
  private @Nullable Entry init;
  private @Nullable Entry usage;
  private boolean finalized;

  RankAudit(int rank, Findings findings) {
    this.rank = rank;
    this.findings = findings;
  }

  void add(Entry entry) {
    switch (entry.kind()) {
      case INIT -> init = entry;
      case SEND, RECEIVE, COLLECTIVE -> {
        finalized |= entry.op() == Op.FINALIZE;
        underWay.put(entry.id(), entry);
        largestBySite.merge(
            entry.site(), entry, (old, now) -> now.bytes() > old.bytes() ? now : old);
      }
      case COMPLETED, CANCELLED, ABANDONED -> underWay.remove(entry.id());
      case BUFFER_CHANGED -> {
        Entry send = underWay.getOrDefault(entry.id(), entry);
        findings.add(
            Finding.Kind.BUFFER_CHANGED,
            send,
            () ->
                "Send buffer changed while in flight"
                    + by(send)
                    + "\n  completed"
                    + CallSites.at(entry.site()));
      }
      case CREATED -> created.put(entry.id(), entry);
      case FREED -> created.remove(entry.id());
      case USAGE -> usage = entry;
      case TEXT, TEAM -> {}
    }
  }

  boolean hasFinalized() {
    return finalized;
  }

  /** The rank has come to its end, and was not cut off on the way. */
  void reportLeftovers() {
    Entry first = init;
    if (first != null && !finalized) {
      findings.add(
          Finding.Kind.MISSING_FINALIZE,
          first,
          () ->
              "Missing Finalize\n  rank "
                  + rank
                  + " ends without one, after Init"
                  + CallSites.at(first.site()));
    }
    for (Entry request : underWay.values()) {
      if (request.op().returnsRequest()) {
        findings.add(
            Finding.Kind.REQUEST_NEVER_COMPLETED,
            request,
            () -> "Request never completed" + by(request));
      }
    }
    for (Entry thing : created.values()) {
      findings.add(
          Finding.Kind.NEVER_FREED,
          thing,
          () ->
              "Never freed\n  rank "
                  + rank
                  + ": the "
                  + thing.text()
                  + " made"
                  + CallSites.at(thing.site()));
    }
  }

  /** Null if the rank died without a last word. */
  @Nullable Usage usage() {
    if (usage == null) {
      return null;
    }
    List<Usage.Buffer> largest =
        largestBySite.values().stream()
            .filter(entry -> entry.bytes() > 0)
            .sorted(Comparator.comparingLong(Entry::bytes).reversed())
            .limit(LARGEST_BUFFERS)
            .map(entry -> new Usage.Buffer(entry.bytes(), entry.op().title(), entry.site()))
            .toList();
    return new Usage(
        rank, usage.id() / 1e9, (usage.number() - usage.id()) / 1e9, usage.bytes(), largest);
  }

  private static String by(Entry entry) {
    return "\n  rank " + entry.rank() + ": " + entry.describe();
  }
}
