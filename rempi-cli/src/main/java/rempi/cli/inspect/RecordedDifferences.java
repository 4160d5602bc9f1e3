package rempi.cli.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import rempi.codec.file.RankFile;
import rempi.core.recording.RankSummary;

/**
 * Compares two recordings as {@code rempi dump} shows them. They hold no sends, so this cannot tell
 * a cause from its consequences.
 */
public final class RecordedDifferences {
  /** Two lines of a dump. */
  public record Pair(String first, String second) {}

  private final List<Pair> pairs = new ArrayList<>();
  private long agreed;

  /** Of one rank. */
  public RecordedDifferences(RankSummary first, RankSummary second) throws IOException {
    try (RankFile one = RankSummary.open(first.path());
        RankFile other = RankSummary.open(second.path())) {
      for (Events.Sequence sequence : Events.sequencesIn(one)) {
        compare(new Events(one, sequence), new Events(other, sequence));
      }
    }
  }

  /** How many events come before their sequence's first difference. */
  public long agreed() {
    return agreed;
  }

  /** The first pair that differs in each sequence. */
  public List<Pair> pairs() {
    return pairs;
  }

  private void compare(Events first, Events second) {
    while (true) {
      Event one = first.next();
      Event other = second.next();
      if (one == null || other == null) {
        return;
      }
      if (!one.hasOutcomeOf(other)) {
        pairs.add(new Pair(one.text(), other.text()));
        return;
      }
      agreed += one.size();
    }
  }
}
