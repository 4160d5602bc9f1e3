package rempi.core.status;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.check.Finding;
import rempi.core.check.Inspection;
import rempi.core.check.Report;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;

/** Carries out a judge's verdicts: stops the job, or leaves it standing for a debugger. */
public final class Supervision {
  /** The status of the order to stop when the user interrupts the launcher. */
  public static final int INTERRUPTED = 130;

  private final Settings settings;
  private final Judge judge;
  private final StatusFolder folder;
  private final @Nullable Inspection inspection;
  private @Nullable Verdict verdict;
  private @Nullable Verdict conclusion;
  private @Nullable Report report;
  private boolean told;

  public Supervision(Settings settings, Judge judge, StatusFolder folder) {
    this.settings = judge.effective(settings);
    this.judge = judge;
    this.folder = folder;
    inspection = this.settings.checks().inspects() ? new Inspection(folder) : null;
  }

  /** Looks at the job. Returns the verdict once the job has been ordered to stop. */
  public synchronized @Nullable Verdict poll() {
    if (verdict == null) {
      List<RankStatus> ranks = folder.read();
      verdict = judge.poll(ranks, settings, now());
      boolean faulty = inspection != null && inspection.poll(ranks, judge.hang, now());
      if (verdict == null && faulty && settings.mode() == Mode.RECORD) {
        verdict = new Verdict(ExitStatus.FINDINGS, "");
      }
      if (verdict != null) {
        told = !mayStop(verdict, ranks);
        folder.order(new StatusFolder.Order(verdict.status(), !told));
        if (told) {
          verdict.print();
          Verdict.say("The job stays as it is, for inspection. End it with Ctrl-C.");
        }
      }
    }
    return told ? null : verdict;
  }

  /** Tells the user how the job went, and returns the status to exit with. */
  public synchronized int conclude(int commandStatus) {
    List<RankStatus> ranks = folder.read();
    Verdict last = judge.conclude(ranks, verdict, commandStatus);
    boolean isNews = verdict == null || !told || !last.message().equals(verdict.message());
    if (isNews || !last.equals(verdict)) {
      new Verdict(last.status(), isNews ? last.message() : "", last.code()).print();
    }
    if (inspection != null && report == null && !ranks.isEmpty()) {
      report = inspection.conclude(ranks);
      Verdict.say(report.describe(last.status() == 0));
    }
    if (!isAnyRankAlive()) {
      folder.delete();
    }
    conclusion = last;
    return report == null ? last.status() : withFindings(last.status(), report);
  }

  /** What {@link #conclude} said of the job, or null before. */
  public synchronized @Nullable Verdict conclusion() {
    return conclusion;
  }

  /** What the check found, or null if the job was not checked. */
  public synchronized @Nullable Report report() {
    return report;
  }

  /** Orders the job to stop, because the user has interrupted it. */
  public void interrupt() {
    folder.order(new StatusFolder.Order(INTERRUPTED, true));
  }

  /** As of the last {@link #poll}. */
  public boolean hasEveryRankStarted() {
    List<RankStatus> ranks = folder.known();
    return !ranks.isEmpty() && ranks.size() == ranks.get(0).size();
  }

  public synchronized boolean isAnyRankAlive() {
    return judge.isAnyAlive(folder.read(), now());
  }

  public static long now() {
    return System.nanoTime() / 1_000_000;
  }

  private static int withFindings(int status, Report report) {
    // Whether a mismatch is seen before the hang that it causes is a matter of timing.
    boolean explained =
        status == ExitStatus.DEADLOCK && report.has(Finding.Kind.COLLECTIVE_MISMATCH);
    boolean graver =
        status >= ExitStatus.BAD_RECORDING && status < ExitStatus.FINDINGS && !explained;
    return report.findings().isEmpty() || graver ? status : ExitStatus.FINDINGS;
  }

  private boolean mayStop(Verdict reason, List<RankStatus> ranks) {
    boolean hangs = reason.status() == ExitStatus.DEADLOCK;
    if ((hangs || settings.mode() == Mode.REPLAY) && settings.exitOnHang() != null) {
      return settings.exitOnHang();
    }
    for (RankStatus rank : ranks) {
      if (rank.jvm().debugged()) {
        return false;
      }
    }
    return !hangs || settings.mode() == Mode.REPLAY || inspection != null;
  }
}
