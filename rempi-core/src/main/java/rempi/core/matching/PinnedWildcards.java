package rempi.core.matching;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import rempi.codec.event.Head;
import rempi.codec.file.Cursor;
import rempi.codec.file.LateMatches;
import rempi.codec.file.RankFile;
import rempi.core.trail.Op;
import rempi.core.trail.ReplayListener;
import rempi.core.trail.ReplayingTrail;

/** Gives a replaying rank's posted wildcard receives their recorded matches, as they are posted. */
public final class PinnedWildcards {
  private record Selector(int comm, long envelope) {}

  private final LateMatches matches;
  private final boolean mayLackMatches;
  private final Set<Selector> unanswered = new LinkedHashSet<>();
  private long posts;

  public PinnedWildcards(RankFile file) {
    matches = file.lateMatches();
    mayLackMatches = file.damage() != null || file.isAbandoned();
  }

  /**
   * A receive without a recorded match may have had one in its last moment, which let the sender go
   * on. Once the rank is at its end, dropping such messages lets those senders reach theirs.
   */
  public void releaseSenders(Transport transport) {
    transport.progress();
    List<Selector> selectors;
    synchronized (this) {
      selectors = List.copyOf(unanswered);
    }
    for (Selector selector : selectors) {
      transport.discard(selector.comm, selector.envelope);
    }
  }

  public synchronized boolean hasUnanswered() {
    return !unanswered.isEmpty();
  }

  synchronized void unanswered(int comm, long selector) {
    unanswered.add(new Selector(comm, selector));
  }

  PostedReceive next(ReplayingTrail trail, ReplayListener listener, int comm, long selector) {
    PostedReceive receive;
    String expected = "";
    synchronized (this) {
      long number = posts++;
      Cursor match = matches.from(number);
      boolean found = match != null && match.value() == number;
      receive =
          new PostedReceive(number, match != null && found ? match.head() : 0, comm, selector);
      receive.pinned = Envelope.isWild(selector) ? Envelope.NONE : selector;
      if (match != null && found) {
        receive.pinned = Envelope.of(match.result(), match.detail());
        receive.displacement(match.count());
        long recorded = Envelope.of(match.peer(), match.tag());
        if (match.comm() != comm || recorded != selector) {
          expected =
              Op.of(Head.op(match.head())).title()
                  + "("
                  + Envelope.describe(match.comm(), recorded)
                  + ")";
        }
      }
    }
    trail.beforePost(receive.number + 1);
    if (!expected.isEmpty()) {
      throw trail.mismatch(
          expected,
          receive.head,
          trail.op().title() + "(" + Envelope.describe(comm, selector) + ")");
    }
    if (receive.pinned == Envelope.NONE) {
      unanswered(comm, selector);
      if (mayLackMatches) {
        throw listener.outOfRecording();
      }
    }
    return receive;
  }
}
