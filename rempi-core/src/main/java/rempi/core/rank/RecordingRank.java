package rempi.core.rank;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.file.RankFileWriter;
import rempi.codec.journal.JournalWriter;
import rempi.core.clock.LamportClock;
import rempi.core.matching.PendingWildcards;
import rempi.core.matching.RecordingMatcher;
import rempi.core.matching.Transport;
import rempi.core.recording.Ending;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.ReplayProgress;
import rempi.core.status.ThreadStatus;
import rempi.core.status.Verdict;
import rempi.core.trail.RecordingTrail;
import rempi.core.trail.TextNumbers;

/**
 * A rank that records. If its file cannot be written it still runs, for its peers expect clocks.
 */
public final class RecordingRank extends Rank {
  /** The key of the note that names the MPI library. */
  public static final String LIBRARY_NOTE = "mpi";

  private final Path path;
  private final RankFileWriter file;
  private final TextNumbers texts;
  private final JournalWriter rankWide;
  private final PendingWildcards pending;
  private int lastThreadId;

  /** With {@code folderFailure}, no file is created. */
  public RecordingRank(
      Settings settings,
      long run,
      int rank,
      int size,
      @Nullable IOException folderFailure,
      Runnable wakeEncoder) {
    super(settings, rank, size);
    path = RecordingFolder.rankFile(settings.dir(), rank);
    file =
        new RankFileWriter(settings.header(run, rank, size), settings.chunkEvents(), wakeEncoder);
    if (folderFailure == null) {
      file.create(path);
    } else {
      file.fail(folderFailure);
    }
    texts = new TextNumbers(file);
    rankWide = file.newWriter(RANK_WIDE);
    pending = new PendingWildcards(rankWide);
  }

  @Override
  public void attach(String library, Transport transport) {
    super.attach(library, transport);
    pending.attach(transport);
    file.note(LIBRARY_NOTE, library);
  }

  @Override
  public void note(String key, String value) {
    file.note(key, value);
  }

  @Override
  public void detach() {
    pending.settleAll();
    pending.attach(null);
    super.detach();
  }

  @Override
  public void maintain() {
    file.maintain();
  }

  @Override
  public void settleWildcards() {
    pending.settleAll();
  }

  @Override
  public void close() {
    pending.settleAll();
    for (RankThread thread : liveThreads()) {
      if (!thread.held) {
        // It may see more outcomes before the JVM halts, and those must reach the journal.
        return;
      }
    }
    try {
      file.close();
      RecordingFolder.seal(path);
    } catch (IOException e) {
      // The journal was mapped, so the file is whole even so.
    }
  }

  @Override
  int threadId(int parent, int olderSiblings) {
    synchronized (rankWide) {
      int head = Head.of(Kind.THREAD_STARTED, 0, 0);
      rankWide.append(head, 0, parent, 0, olderSiblings, 0, 0, ++lastThreadId);
      return lastThreadId;
    }
  }

  @Override
  RankThread newThread(Thread thread, int id) {
    LamportClock clock = new LamportClock(rank, id);
    RecordingTrail trail = new RecordingTrail(clock, file.newWriter(id), texts, settings());
    RecordingMatcher matcher = new RecordingMatcher(trail, clock, pending, this::hasOnlyOneThread);
    return new RankThread(this, thread, id, trail, matcher, clock);
  }

  @Override
  @Nullable Verdict problem() {
    Throwable failure = file.failure();
    return failure == null ? null : cannotWrite(path, failure);
  }

  /** The one message for a full disk or an unwritable folder. */
  public static Verdict cannotWrite(Path path, Throwable cause) {
    return new Verdict(
        ExitStatus.BAD_RECORDING,
        "Cannot write "
            + path
            + " ("
            + cause.getClass().getSimpleName()
            + ": "
            + cause.getMessage()
            + "). The program goes on unrecorded; what was written so far can be replayed.");
  }

  @Override
  ReplayProgress progress(List<ThreadStatus> threads) {
    return ReplayProgress.NONE;
  }

  @Override
  void ended(Ending ending) {
    file.note(Ending.NOTE, ending.toNote());
  }
}
