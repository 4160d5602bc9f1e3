package rempi.cli.graph;

import java.io.IOException;
import java.util.function.LongBinaryOperator;
import org.agrona.collections.Long2LongHashMap;
import rempi.codec.event.Channel;
import rempi.codec.file.Cursor;
import rempi.codec.file.RankFile;
import rempi.core.rank.Rank;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.trail.RollingHash;

/**
 * Threads are numbered as they start, which varies. Their descent from the main thread does not.
 */
final class ThreadNames implements LongBinaryOperator {
  private final Long2LongHashMap names = new Long2LongHashMap(Long.MIN_VALUE);

  ThreadNames(Recording recording) throws IOException {
    for (RankSummary summary : recording.ranks()) {
      int rank = summary.header().rank();
      try (RankFile file = RankSummary.open(summary.path())) {
        for (Cursor started = file.cursor(Rank.RANK_WIDE, Channel.VALUES);
            started.hasRow();
            started.advance()) {
          names.put(
              RollingHash.pair(rank, (int) started.value()),
              Hashes.of(applyAsLong(rank, started.peer()), started.count()));
        }
      }
    }
  }

  @Override
  public long applyAsLong(long rank, long thread) {
    return names.getOrDefault(RollingHash.pair((int) rank, (int) thread), thread);
  }
}
