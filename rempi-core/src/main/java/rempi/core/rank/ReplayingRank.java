package rempi.core.rank;

import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.agrona.collections.Long2LongHashMap;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.file.Cursor;
import rempi.codec.file.RankFile;
import rempi.core.clock.LamportClock;
import rempi.core.matching.PinnedWildcards;
import rempi.core.matching.ReplayingMatcher;
import rempi.core.matching.Transport;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.RecordingException;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.ReplayProgress;
import rempi.core.status.ThreadStatus;
import rempi.core.status.Verdict;
import rempi.core.trail.ReplayListener;
import rempi.core.trail.ReplayingTrail;
import rempi.core.trail.RollingHash;
import rempi.core.values.Suspects;

/** A rank that replays. It only reads its file. */
public final class ReplayingRank extends Rank {
  /** How long a cut rank may compute after its last recorded call, say towards a crash. */
  private static final long AFTERMATH_MILLIS = 3_000;

  private static final long HOLD_NANOS = 5_000_000;

  private final Runnable publishStatus;
  private final RankFile file;
  private final RankSummary recorded;
  private final PinnedWildcards pins;
  private final Long2LongHashMap threadIds = new Long2LongHashMap(-1);
  private final int lastRecordedId;
  private final AtomicInteger lastUnrecordedId;
  private final AtomicInteger threadsAtEnd = new AtomicInteger();
  private final AtomicLong code = new AtomicLong();
  private final AtomicReference<@Nullable Verdict> problem = new AtomicReference<>();
  private volatile String dataDifference = "";
  private volatile long dataClock;
  private volatile long atEndSince = System.currentTimeMillis();

  private ReplayingRank(
      Settings settings, RankFile file, RankSummary recorded, Runnable publishStatus) {
    super(settings.asRecordedIn(file.header()), file.header().rank(), file.header().size());
    this.publishStatus = publishStatus;
    this.file = file;
    this.recorded = recorded;
    pins = new PinnedWildcards(file);
    int lastId = file.threads(Channel.CHECKS).isEmpty() ? 0 : file.threads(Channel.CHECKS).last();
    for (Cursor started = file.cursor(RANK_WIDE, Channel.VALUES);
        started.hasRow();
        started.advance()) {
      threadIds.put(RollingHash.pair(started.peer(), started.count()), started.value());
      lastId = Math.max(lastId, (int) started.value());
    }
    lastRecordedId = lastId;
    lastUnrecordedId = new AtomicInteger(lastId);
  }

  /** Throws {@link RecordingException} if the folder has nothing for this rank of such a job. */
  public static ReplayingRank open(Settings settings, int rank, int size, Runnable publishStatus) {
    // Rank 0's file tells another rank count, where a missing file would only puzzle.
    boolean beyond =
        !RecordingFolder.rankFile(settings.dir(), rank).toFile().exists()
            && RecordingFolder.rankFile(settings.dir(), 0).toFile().exists();
    RankFile file = RankSummary.open(RecordingFolder.rankFile(settings.dir(), beyond ? 0 : rank));
    if (file.header().size() != size) {
      throw new RecordingException(
          "The recording in "
              + settings.dir()
              + " has "
              + file.header().size()
              + " ranks, but this job has "
              + size
              + ".");
    }
    if (file.header().rank() != rank) {
      throw new RecordingException(
          RecordingFolder.rankFile(settings.dir(), rank)
              + (beyond ? " is missing." : " is the file of another rank."));
    }
    RankSummary recorded = RankSummary.of(file);
    recorded.requireUsable(settings.salvage());
    return new ReplayingRank(settings, file, recorded, publishStatus);
  }

  @Override
  public Map<String, String> recordedNotes() {
    return file.notes();
  }

  public long run() {
    return file.header().run();
  }

  @Override
  public void exiting(RankThread thread, int status) {
    ((ReplayingTrail) thread.trail()).exiting(status);
    super.exiting(thread, status);
  }

  @Override
  int threadId(int parent, int olderSiblings) {
    long id = threadIds.get(RollingHash.pair(parent, olderSiblings));
    return id >= 0 ? (int) id : lastUnrecordedId.incrementAndGet();
  }

  @Override
  RankThread newThread(Thread thread, int id) {
    LamportClock clock = new LamportClock(rank, id);
    Listener listener = new Listener(id, clock);
    // A daemon may come further than it had when the recorded JVM ended.
    boolean forbidden =
        id > lastRecordedId && recorded.ending().how() == Ending.How.FINISHED && !thread.isDaemon();
    ReplayingTrail trail = new ReplayingTrail(clock, file, id, forbidden, listener);
    ReplayingMatcher matcher = new ReplayingMatcher(trail, listener, clock, pins, this::transport);
    return new RankThread(this, thread, id, trail, matcher, clock);
  }

  @Override
  @Nullable Verdict problem() {
    return problem.get();
  }

  @Override
  ReplayProgress progress(List<ThreadStatus> threads) {
    boolean atEnd = isAtEnd();
    boolean running = false;
    for (ThreadStatus thread : threads) {
      running |= thread.activity() == ThreadStatus.Activity.RUNNING;
    }
    boolean over = ending().isOwn() || hasFinished();
    boolean rested =
        (!running && !threads.isEmpty())
            || System.currentTimeMillis() - atEndSince > AFTERMATH_MILLIS;
    boolean playedOut = atEnd && (over || (rested && !recorded.ending().isOwn()));
    return new ReplayProgress(
        atEnd, playedOut, code.get(), dataDifference, dataClock, pins.hasUnanswered());
  }

  private boolean isAtEnd() {
    return threadsAtEnd.get() == recorded.threads();
  }

  private final class Listener implements ReplayListener {
    private final int id;
    private final LamportClock clock;

    Listener(int id, LamportClock clock) {
      this.id = id;
      this.clock = clock;
    }

    @Override
    public void reachedEnd(long hashes) {
      code.addAndGet(RankSummary.threadCode(hashes));
      atEndSince = System.currentTimeMillis();
      if (threadsAtEnd.incrementAndGet() == recorded.threads() && !recorded.ending().isOwn()) {
        // The JVM may crash next, as it did in the recorded run.
        publishStatus.run();
      }
    }

    @Override
    public void dataDiffers(String report) {
      synchronized (ReplayingRank.this) {
        if (dataDifference.isEmpty() || clock.time() < dataClock) {
          dataClock = clock.time();
          dataDifference = report + Suspects.in(ReplayingRank.this);
        }
      }
    }

    @Override
    public Error diverged(String report) {
      problem.compareAndSet(
          null,
          new Verdict(
              ExitStatus.DIVERGED,
              "Replay diverged at " + report + Suspects.in(ReplayingRank.this)));
      publishStatus.run();
      return outOfRecording();
    }

    @Override
    public Error outOfRecording() {
      RankThread thread = liveThread(id);
      thread.held = true;
      while (true) {
        Transport transport = transportIfAttached();
        if (transport != null && isAtEnd()) {
          pins.releaseSenders(transport);
        }
        thread.rest(HOLD_NANOS);
      }
    }
  }
}
