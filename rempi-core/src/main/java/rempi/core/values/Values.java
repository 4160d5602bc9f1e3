package rempi.core.values;

import rempi.core.rank.RankThread;

/** One thread's seeds and times. */
public final class Values {
  public Values(RankThread thread) {}
}
