package rempi.core.rank;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import rempi.core.hosts.Dispatcher;
import rempi.core.recording.Recording;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.ExitStatus;
import rempi.core.status.Judge;
import rempi.core.status.RankStatus;
import rempi.core.status.RankStatus.Phase;
import rempi.core.status.RecordJudge;
import rempi.core.status.ReplayJudge;
import rempi.core.status.StatusFolder;
import rempi.core.status.Supervision;
import rempi.core.status.Verdict;

/**
 * Publishes a JVM's statuses and obeys the order to stop. Where no launcher reads them, the JVM of
 * rank 0 judges the job, and each other one reports its own problems.
 */
final class Reporter {
  private static final long TICK_NANOS = 100_000_000;
  private static final long EXIT_TICK_NANOS = 10_000_000;

  /** How long the judging JVM stays for the others, once it has ended itself. */
  private static final long LINGER_MILLIS = 5_000;

  /** How long a JVM stays for others that have yet to start, or that report to another folder. */
  private static final long LATE_START_MILLIS = 60_000;

  static final long PID = pid();
  private static final String HOST = Verdict.host();

  private final Settings settings;
  private final List<Rank> ranks;
  private final List<RankReport> reports = new ArrayList<>();
  private final StatusFolder folder;
  private final boolean debugged;
  private final boolean launched;
  private final @Nullable Supervision supervision;
  private final @Nullable Dispatcher dispatcher;
  private volatile Phase phase = Phase.LIVE;
  private @Nullable Verdict ownProblem;

  Reporter(Settings settings, List<Rank> ranks, StatusFolder folder, boolean debugged) {
    this.settings = settings;
    this.ranks = ranks;
    this.folder = folder;
    this.debugged = debugged;
    for (Rank rank : ranks) {
      reports.add(new RankReport(rank, folder));
    }
    // A launcher that was killed leaves its mark behind.
    launched = settings.run() != 0 && folder.isReadByLauncher();
    dispatcher = settings.run() == 0 || launched ? null : new Dispatcher(settings);
    supervision =
        settings.run() != 0 || ranks.get(0).rank != 0
            ? null
            : new Supervision(settings, judge(settings), folder);
  }

  static RankStatus.Jvm jvm(Phase phase, boolean debugged) {
    return new RankStatus.Jvm(HOST, PID, System.currentTimeMillis(), phase, debugged);
  }

  /** ProcessHandle sets up a thread pool, whose classes would all have to be given gates. */
  private static long pid() {
    try {
      return Long.parseLong(Files.readSymbolicLink(Path.of("/proc/self")).toString());
    } catch (IOException | NumberFormatException | UnsupportedOperationException e) {
      return ProcessHandle.current().pid();
    }
  }

  void run() {
    while (true) {
      LockSupport.parkNanos(TICK_NANOS);
      try {
        for (Rank rank : ranks) {
          rank.settleWildcards();
        }
        tick();
      } catch (OutOfMemoryError e) {
        // The program has taken the heap. It will be free again, or the program will fail.
      }
    }
  }

  synchronized void publish() {
    RankStatus.Jvm jvm = jvm(phase, debugged);
    for (RankReport report : reports) {
      RankStatus status = report.status(jvm);
      if (dispatcher != null) {
        dispatcher.offer(status.inBrief());
      }
      boolean heard = (folder.publish(status) && launched) || supervision != null;
      if (!heard && ownProblem == null && status.problem() != null) {
        ownProblem = status.problem();
        ownProblem.print();
      }
    }
  }

  void exiting() {
    phase = Phase.EXITING;
  }

  void shutDown(@Nullable String signal) {
    phase = Phase.EXITING;
    if (signal == null && settings.mode() == Mode.REPLAY) {
      awaitPlayedOut();
    }
    for (Rank rank : ranks) {
      if (signal != null) {
        rank.signalled(signal);
      } else {
        rank.stopping();
      }
    }
    for (Rank rank : ranks) {
      rank.halting();
      rank.close();
    }
    publishLast();
    if (supervision != null && signal == null) {
      long deadline = System.currentTimeMillis() + LINGER_MILLIS;
      while (!isEveryRankGone() && System.currentTimeMillis() < deadline) {
        LockSupport.parkNanos(EXIT_TICK_NANOS);
      }
    }
    haltIfOurs(conclude());
  }

  private void publishLast() {
    for (RankReport report : reports) {
      report.close();
    }
    phase = Phase.GONE;
    publish();
  }

  private synchronized void tick() {
    if (phase == Phase.GONE) {
      return;
    }
    publish();
    Verdict stop = supervision == null ? null : supervision.poll();
    StatusFolder.Order order =
        stop == null ? folder.order() : new StatusFolder.Order(stop.status(), true);
    if (order == null && ownProblem != null && settings.mode() == Mode.REPLAY && !debugged) {
      order = new StatusFolder.Order(ownProblem.status(), true);
    }
    if (order != null) {
      obey(order);
    }
  }

  private void obey(StatusFolder.Order order) {
    for (Rank rank : ranks) {
      if (order.status() == ExitStatus.DEADLOCK && settings.mode() == Mode.RECORD) {
        rank.hung();
      } else if (order.halts() && (rank.hasFinished() || !isCut(order))) {
        rank.stopping();
      }
    }
    if (order.halts()) {
      for (Rank rank : ranks) {
        rank.settleWildcards();
        rank.halting();
      }
      publishLast();
      int status = supervision == null ? order.status() : conclude();
      System.out.flush();
      Runtime.getRuntime().halt(status);
    }
  }

  /** Whether the job is ended for a reason that its replay would not come to by itself. */
  private static boolean isCut(StatusFolder.Order order) {
    return order.status() == Supervision.INTERRUPTED || order.status() == ExitStatus.FINDINGS;
  }

  /**
   * A JVM that left before the others had played out could take their messages with it, or make
   * mpirun end them.
   */
  private void awaitPlayedOut() {
    long lateStartsUntil =
        ranks.get(0).hasMetPeers() ? 0 : System.currentTimeMillis() + LATE_START_MILLIS;
    while (true) {
      tick();

      boolean clean = true;
      for (Rank rank : ranks) {
        clean &= rank.hasFinished() && !rank.ending().isOwn();
      }
      List<RankStatus> statuses = clean ? folder.known() : folder.read();
      boolean playedOut =
          clean
              || statuses.size() == ranks.get(0).size
              || System.currentTimeMillis() > lateStartsUntil;
      for (RankStatus status : statuses) {
        boolean own =
            status.rank() >= ranks.get(0).rank && status.rank() < ranks.get(0).rank + ranks.size();
        playedOut &=
            status.problem() == null
                && (status.replay().playedOut() || (!own && (clean || status.replay().atEnd())));
      }
      if (playedOut) {
        return;
      }
      LockSupport.parkNanos(EXIT_TICK_NANOS);
    }
  }

  private boolean isEveryRankGone() {
    List<RankStatus> statuses = folder.read();
    for (RankStatus status : statuses) {
      if (status.jvm().phase() != Phase.GONE) {
        return false;
      }
    }
    return statuses.size() == ranks.get(0).size;
  }

  /** Prints the verdict if this JVM is the judge, and returns the status that it calls for. */
  private synchronized int conclude() {
    if (supervision == null) {
      return ownProblem == null ? 0 : ownProblem.status();
    }
    return supervision.conclude(0);
  }

  private static void haltIfOurs(int status) {
    if (ExitStatus.isVerdict(status)) {
      System.out.flush();
      Runtime.getRuntime().halt(status);
    }
  }

  private static Judge judge(Settings settings) {
    return settings.mode() == Mode.RECORD
        ? new RecordJudge(settings.dir())
        : new ReplayJudge(Recording.open(settings.dir()));
  }
}
