package rempi.bench.scale;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import rempi.bench.simulation.Pattern;
import rempi.bench.simulation.Receive;
import rempi.core.matching.Envelope;
import rempi.core.rank.Rank;
import rempi.core.rank.RankReport;
import rempi.core.rank.RankThread;
import rempi.core.rank.RecordingRank;
import rempi.core.rank.ReplayingRank;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.status.RankStatus;
import rempi.core.status.StatusFolder;
import rempi.core.traffic.Transfer;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/**
 * The average cost of a rank that has wildcard receives, from opening its file to its last status.
 * The network is simulated first, so that the ranks can then run one after the other.
 */
record SimulatedJob(Cost recording, Cost replay, long fileBytes) {
  private static final long ANY_SOURCE = Envelope.of(Call.ANY, 0);
  private static final int INT = Call.TYPES.indexOf("INT");
  private static final RankStatus.Jvm JVM =
      new RankStatus.Jvm("simulated", 0, 0, RankStatus.Phase.GONE, false);

  /** Runs at most {@code measured} of the ranks. Throws if a replay is not its recording. */
  static SimulatedJob run(Pattern pattern, int size, int receives, int measured, Path dir) {
    Settings settings =
        Settings.parse(Map.of(Variable.REMPI_DIR, dir.toString(), Variable.REMPI_ENCODE, "order"));
    List<List<Receive>> ranks = pattern.simulate(size, receives, 1);
    int count = Math.min(measured, ranks.size());
    Cost recording = Cost.NONE;
    Cost replay = Cost.NONE;
    long bytes = 0;
    for (int next = 0; next < count; next++) {
      int rank = next;
      List<Receive> own = ranks.get(rank);
      recording =
          recording.plus(
              Cost.of(() -> live(new RecordingRank(settings, 1, rank, size, null, () -> {}), own)));
      replay =
          replay.plus(Cost.of(() -> live(ReplayingRank.open(settings, rank, size, () -> {}), own)));
      File file = RecordingFolder.rankFile(dir, rank).toFile();
      bytes += file.length();
      file.delete();
    }
    return new SimulatedJob(recording.over(count), replay.over(count), bytes / count);
  }

  /** Makes the calls that a binding would. */
  private static void live(Rank rank, List<Receive> receives) {
    RankThread thread = rank.mainThread(Thread.currentThread());
    Transfer transfer = new Transfer();
    for (Receive receive : receives) {
      long match = Envelope.of(receive.sender(), 0);
      thread.enter(Op.RECV, 0, Call.ANY, 0, 1, INT);
      thread.traffic().receive(transfer, 0, Call.ANY, 0, INT, Integer.BYTES);
      long pinned = thread.matcher().beforeReceive(0, ANY_SOURCE);
      if (thread.matcher().dictates() && pinned != match) {
        throw new IllegalStateException("Rank " + rank.number() + " replays another sender");
      }
      thread.matcher().afterReceive(0, ANY_SOURCE, match);
      thread.traffic().received(transfer, receive.sender(), 0);
      thread.leave();
      rank.maintain();
    }
    rank.threadEnded(thread);
    rank.stopping();
    rank.close();
    RankStatus unused =
        new RankReport(rank, new StatusFolder(rank.settings().dir(), 0)).status(JVM);
  }
}
