package rempi.core.status;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;

/** Carries out a judge's verdicts: stops the job, or leaves it standing for a debugger. */
public final class Supervision {
  /** The status of the order to stop when the user interrupts the launcher. */
  public static final int INTERRUPTED = 130;

  private final Settings settings;
  private final Judge judge;
  private final StatusFolder folder;
  private @Nullable Verdict verdict;
  private boolean told;

  public Supervision(Settings settings, Judge judge, StatusFolder folder) {
    this.settings = settings;
    this.judge = judge;
    this.folder = folder;
  }

  /** Looks at the job. Returns the verdict once the job has been ordered to stop. */
  public synchronized @Nullable Verdict poll() {
    if (verdict == null) {
      List<RankStatus> ranks = folder.read();
      verdict = judge.poll(ranks, now());
      if (verdict != null && mayStop(ranks)) {
        folder.orderStop(verdict.status());
      } else if (verdict != null) {
        told = true;
        verdict.print();
        Verdict.say("The job stays as it is, for inspection. End it with Ctrl-C.");
      }
    }
    return told ? null : verdict;
  }

  /** Tells the user how the job went, and returns the status to exit with. */
  public synchronized int conclude(int commandStatus) {
    Verdict last = judge.conclude(folder.read(), verdict, commandStatus);
    if (!told || !last.equals(verdict)) {
      last.print();
    }
    if (!isAnyRankAlive()) {
      folder.delete();
    }
    return last.status();
  }

  /** Orders the job to stop, because the user has interrupted it. */
  public void interrupt() {
    folder.orderStop(INTERRUPTED);
  }

  public synchronized boolean isAnyRankAlive() {
    return judge.isAnyAlive(folder.read(), now());
  }

  private static long now() {
    return System.nanoTime() / 1_000_000;
  }

  private boolean mayStop(List<RankStatus> ranks) {
    if (settings.mode() == Mode.REPLAY && settings.exitOnHang() != null) {
      return settings.exitOnHang();
    }
    for (RankStatus rank : ranks) {
      if (rank.jvm().debugged()) {
        return false;
      }
    }
    return true;
  }
}
