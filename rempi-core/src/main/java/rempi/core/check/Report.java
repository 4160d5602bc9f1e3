package rempi.core.check;

import java.util.List;
import rempi.core.status.RankList;

/** What a check found. */
public record Report(List<Finding> findings, List<Usage> usage) {
  private static final int MAX_RANKS = 32;

  public boolean has(Finding.Kind kind) {
    return findings.stream().anyMatch(finding -> finding.kind() == kind);
  }

  public String describe(boolean endedWell) {
    StringBuilder text =
        new StringBuilder("What each rank used:" + (usage.isEmpty() ? " not known" : ""));
    usage.stream().limit(MAX_RANKS).forEach(rank -> text.append("\n  ").append(rank.describe()));
    if (usage.size() > MAX_RANKS) {
      text.append("\n  and ").append(usage.size() - MAX_RANKS).append(" more, in --json");
    }
    for (Finding finding : findings) {
      text.append("\nrempi: ").append(finding.message());
      if (finding.count() > 1 && finding.kind() != Finding.Kind.COLLECTIVE_MISMATCH) {
        text.append("\n  ")
            .append(finding.count())
            .append(" times in all, on ")
            .append(RankList.of(finding.ranks()));
      }
    }
    int count = findings.size();
    return text
        + "\nrempi: The check has "
        + (count > 0 ? count : endedWell ? "no" : "no further")
        + (count == 1 ? " finding." : " findings.");
  }
}
