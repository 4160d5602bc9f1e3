package rempi.codec.file;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import rempi.codec.event.DamageException;
import rempi.codec.journal.Segment;

/** Recovers the events that were still in the journal when a file's writer stopped. */
final class JournalTail {
  /** Keeps a recovered chunk below the most rows that a reader accepts. */
  private static final int SEGMENTS_PER_CHUNK = 2_048;

  private JournalTail() {}

  /** The chunks that the writer would have made, with a CUT row for each thread still alive. */
  static List<Frame> recover(Header header, List<JournalRegion> regions, long committedLength) {
    Map<Long, Segment> bySequence = new TreeMap<>();
    for (JournalRegion region : regions) {
      for (Segment segment : region.segments()) {
        if (segment.isPendingAt(committedLength)) {
          if (segment.thread() < 0) {
            throw new DamageException("a journal segment belongs to no thread");
          }
          bySequence.put(segment.sequence(), segment);
        }
      }
    }
    List<Segment> pending = new ArrayList<>(bySequence.values());
    Map<Integer, Segment> lastOfThread = new HashMap<>();
    for (Segment segment : pending) {
      lastOfThread.put(segment.thread(), segment);
    }

    List<Frame> chunks = new ArrayList<>();
    ChunkEncoder encoder = new ChunkEncoder(header);
    for (int from = 0; from < pending.size(); from += SEGMENTS_PER_CHUNK) {
      int to = Math.min(pending.size(), from + SEGMENTS_PER_CHUNK);
      chunks.add(encoder.encode(pending.subList(from, to), lastOfThread));
    }
    return chunks;
  }
}
