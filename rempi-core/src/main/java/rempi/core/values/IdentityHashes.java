package rempi.core.values;

import rempi.core.rank.Rank;
import rempi.core.rank.RecordingRank;

/**
 * Gives a replay's main thread the identity hashes of the recorded one. HotSpot deals them from a
 * sequence per thread, and only the sequence of the JVM's first thread is the same in every run.
 *
 * <p>Linking a class uses up a hash, and recording and replaying link different classes of ours. So
 * at a few points a recording skips well ahead and notes the hash that it finds there, and a replay
 * skips until it meets that hash.
 */
public final class IdentityHashes {
  private static final String NOTE = "hash:";

  /** Far more than a replay uses beyond a recording between two points. */
  private static final int HEAD_START = 2_000;

  private static final int GROWTH = 16;

  private final Rank rank;
  private final boolean canAlign;
  private long values;
  private long nextPoint = 1;

  /** Made on the thread itself if that is the rank's main thread. */
  IdentityHashes(Rank rank, boolean isMainThread) {
    this.rank = rank;
    canAlign =
        isMainThread && rank.settings().random() && Thread.currentThread().getName().equals("main");
  }

  /** Our classes are linked at first use, so points can grow ever rarer. */
  void valueRead() {
    if (++values == nextPoint) {
      nextPoint *= GROWTH;
      align(Long.toString(values));
    }
  }

  /** Call at a point that the thread passes once. */
  public void align(String point) {
    if (!canAlign) {
      return;
    }
    String key = NOTE + point;
    if (rank instanceof RecordingRank) {
      for (int skipped = 0; skipped < HEAD_START; skipped++) {
        int unused = next();
      }
      rank.note(key, Integer.toString(next()));
      return;
    }
    String recorded = rank.recordedNotes().get(key);
    if (recorded != null) {
      int wanted = Integer.parseInt(recorded);
      int left = 10 * HEAD_START;
      while (left > 0 && next() != wanted) {
        left--;
      }
    }
  }

  private static int next() {
    return System.identityHashCode(new Object());
  }
}
