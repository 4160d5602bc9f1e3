package rempi.core.check;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import rempi.core.hang.HangWatch;
import rempi.core.recording.Ending;
import rempi.core.status.RankStatus;
import rempi.core.status.StatusFolder;

/** Reads a checked job's logs while it runs, and gives the findings at its end. */
public final class Inspection {
  /** Logs are read in turns, so that few entries wait for another rank's. */
  private static final int ENTRIES_PER_TURN = 4_096;

  private static final int TURNS_PER_POLL = 16;

  /** Time for the other ranks to come to a mismatched collective, if they do not stand still. */
  private static final long STRAGGLER_MILLIS = 3_000;

  private final StatusFolder folder;
  private final List<LogReader> logs = new ArrayList<>();
  private final List<RankAudit> audits = new ArrayList<>();
  private final Findings findings = new Findings();
  private final CollectiveOrder collectives = new CollectiveOrder();
  private final MessagePairs messages = new MessagePairs();
  private long agreedAt;

  public Inspection(StatusFolder folder) {
    this.folder = folder;
  }

  /** Returns whether a fault has been found after which the job cannot be trusted to end. */
  public boolean poll(List<RankStatus> ranks, HangWatch hang, long now) {
    boolean caughtUp = read(ranks, TURNS_PER_POLL);
    if (!collectives.hasMismatch()) {
      agreedAt = now;
    }
    return now - agreedAt > STRAGGLER_MILLIS
        || (caughtUp && hang.seemsStill() && collectives.hasMismatch())
        || (caughtUp && hang.isStill() && messages.awaitsOverflow());
  }

  /** Call once, when the job is over. */
  public Report conclude(List<RankStatus> ranks) {
    boolean unused = read(ranks, Integer.MAX_VALUE);
    boolean[] done = new boolean[audits.size()];
    for (RankStatus rank : ranks) {
      Ending ending = rank.ending();
      RankAudit audit = audits.get(rank.rank());
      done[rank.rank()] =
          audit.hasFinalized()
              || (ending.isOwn()
                  ? !ending.isFailure()
                  : rank.hasFinished() && ending.how() == Ending.How.CUT);
      if (done[rank.rank()]) {
        audit.reportLeftovers();
      }
    }
    collectives.report(findings);
    messages.report(findings, rank -> rank >= 0 && rank < done.length && done[rank]);
    return new Report(
        findings.all(), audits.stream().map(RankAudit::usage).filter(Objects::nonNull).toList());
  }

  private boolean read(List<RankStatus> ranks, int turns) {
    for (int rank = logs.size(); !ranks.isEmpty() && rank < ranks.get(0).size(); rank++) {
      logs.add(new LogReader(folder.logOf(rank), rank));
      audits.add(new RankAudit(rank, findings));
    }
    try {
      boolean more = true;
      for (int turn = 0; more && turn < turns; turn++) {
        more = false;
        for (LogReader log : logs) {
          more |= log.read(ENTRIES_PER_TURN, this::add);
        }
      }
      return !more;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(Entry entry) {
    audits.get(entry.rank()).add(entry);
    switch (entry.kind()) {
      case TEAM -> collectives.introduce(entry);
      case COLLECTIVE -> collectives.add(entry);
      case SEND -> messages.sent(entry);
      case RECEIVE -> messages.posted(entry);
      case COMPLETED, CANCELLED -> messages.ended(entry);
      default -> {}
    }
  }
}
