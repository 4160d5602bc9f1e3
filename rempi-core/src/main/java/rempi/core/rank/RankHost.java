package rempi.core.rank;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.recording.Ending;
import rempi.core.recording.FolderClaim;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingException;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.RankStatus;
import rempi.core.status.ReplayProgress;
import rempi.core.status.StateVector;
import rempi.core.status.StatusFolder;
import rempi.core.status.Verdict;

/** The ranks of one JVM, from before the program starts until the JVM halts. */
public final class RankHost {
  private final Settings settings;
  private final Placement placement;
  private final List<Rank> ranks = new ArrayList<>();
  private final Thread encoder = background("rempi-encoder", this::encode);
  private @Nullable Reporter reporter;

  /** Its locks last as long as the file is open. */
  @SuppressWarnings("UnusedVariable")
  private @Nullable FolderClaim claim;

  private RankHost(Settings settings, Placement placement) {
    this.settings = settings;
    this.placement = placement;
  }

  /** Opens the ranks' files. If the job must be refused, says why and ends the JVM. */
  public static RankHost start(Settings settings, Placement placement, boolean debugged) {
    // A launcher has emptied the status folder, and its clock may differ from this host's.
    long started = settings.run() == 0 ? System.currentTimeMillis() : 0;
    RankHost host = new RankHost(settings, placement);
    try {
      Path statusDir = settings.mode() == Mode.RECORD ? host.startRecording() : host.startReplay();
      if (settings.statusDir() != null) {
        statusDir = settings.statusDir();
      }
      statusDir.toFile().mkdirs();
      StatusFolder folder = new StatusFolder(statusDir, started);
      StateVector states = new StateVector(folder, placement.size());
      for (Rank rank : host.ranks) {
        rank.readStatesFrom(states);
      }
      host.reporter = new Reporter(settings, host.ranks, folder, debugged);
      host.reporter.publish();
      background("rempi-status", host.reporter::run).start();
    } catch (RecordingException e) {
      host.refuse(new Verdict(ExitStatus.BAD_RECORDING, e.getMessage()));
    }
    return host;
  }

  /** The rank at this place among the JVM's own. */
  public Rank rank(int index) {
    return ranks.get(index);
  }

  /** Ends the job, because it cannot be recorded or replayed at all. */
  public void refuse(Verdict reason) {
    Path dir = settings.statusDir();
    StatusFolder folder = dir == null || settings.run() == 0 ? null : new StatusFolder(dir, 0);
    RankStatus status =
        new RankStatus(
            placement.first(),
            placement.size(),
            Reporter.jvm(RankStatus.Phase.GONE, false),
            Ending.CUT,
            reason,
            ReplayProgress.NONE,
            List.of(),
            false,
            null);
    if (folder == null || !folder.isReadByLauncher() || !folder.publish(status)) {
      reason.print();
    }
    Runtime.getRuntime().halt(reason.status());
  }

  /** The JVM has begun to exit. */
  public void exiting() {
    if (reporter != null) {
      reporter.exiting();
    }
  }

  /**
   * The last thing that happens in the JVM. It may halt with a status of ours.
   *
   * @param signal the name of the one that ends the JVM, or null
   */
  public void shutDown(@Nullable String signal) {
    if (reporter != null) {
      reporter.shutDown(signal);
    }
  }

  private Path startRecording() {
    long run = 0;
    IOException failure = null;
    try {
      claim = FolderClaim.forRank(settings.dir(), settings.run(), placement.first());
      run = claim.run();
      String notice = claim.archiveNotice();
      if (notice != null) {
        Verdict.say(notice);
      }
    } catch (IOException e) {
      failure = e;
    }
    for (int index = 0; index < placement.count(); index++) {
      ranks.add(
          new RecordingRank(
              settings,
              run,
              placement.first() + index,
              placement.size(),
              failure,
              () -> LockSupport.unpark(encoder)));
    }
    encoder.start();
    return RecordingFolder.statusDir(settings.dir());
  }

  private Path startReplay() {
    if (settings.run() == 0) {
      // No launcher has checked that the files belong together.
      Recording unused = Recording.open(settings.dir());
    }
    long run = 0;
    for (int index = 0; index < placement.count(); index++) {
      ReplayingRank rank =
          ReplayingRank.open(settings, placement.first() + index, placement.size(), this::publish);
      ranks.add(rank);
      run = rank.run();
    }
    // JVMs of one job must agree on the name; a JVM that is the whole job need not share it.
    long job = placement.count() == placement.size() ? Reporter.PID : 0;
    return Path.of(System.getProperty("java.io.tmpdir"), StatusFolder.replayPrefix(run) + job);
  }

  private void publish() {
    if (reporter != null) {
      reporter.publish();
    }
  }

  private void encode() {
    while (true) {
      for (Rank rank : ranks) {
        rank.maintain();
      }
      LockSupport.park();
    }
  }

  /**
   * A thread outside the program's groups, so that the program neither counts nor interrupts it.
   */
  private static Thread background(String name, Runnable work) {
    ThreadGroup root = Thread.currentThread().getThreadGroup();
    while (root.getParent() != null) {
      root = root.getParent();
    }
    Thread thread = new Thread(root, work, name, 0, false);
    thread.setDaemon(true);
    return thread;
  }
}
