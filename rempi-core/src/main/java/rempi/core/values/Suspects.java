package rempi.core.values;

import rempi.core.rank.Rank;

/** What a rank used that no recording holds, and that may therefore make its replay diverge. */
public final class Suspects {
  private Suspects() {}

  /** Lines for the end of a divergence report. */
  public static String in(Rank rank) {
    return rank.hasOnlyOneThread()
        ? ""
        : "\n  The rank has several threads. If they race on data, 'rempi races' finds where.";
  }
}
