package rempi.core.tools;

import static rempi.core.trail.RollingHash.fold;

import java.util.SplittableRandom;
import org.agrona.collections.Long2LongHashMap;
import rempi.core.matching.Envelope;
import rempi.core.matching.Steering;
import rempi.core.matching.Transport;
import rempi.core.rank.RankThread;
import rempi.core.traffic.Observer;
import rempi.core.trail.Call;
import rempi.core.trail.Op;

/**
 * One rank's share of a hunt's noise. Threads sleep before calls, and a wildcard receive may pass
 * over the oldest message for another sender's. A slow host or network could do either, so every
 * run is one that MPI allows. All ranks draw the same plan from the seed.
 */
final class Noise {
  /** A race's window is not known, so each run tries another time scale between these. */
  private static final double SHORTEST_MILLIS = 2;

  private static final double LONGEST_MILLIS = 600;

  /** How many of the longest delays a rank may take before it has to earn them by running. */
  private static final int ALLOWANCE = 3;

  /**
   * What is slow in a run. A site is so mostly in its first passes, so rare ones get their turn.
   */
  private enum Style {
    /** Some call sites of any kind. */
    SITES,
    /** Some sites that send. */
    SENDS,
    /** One rank, all through the run. */
    RANK,
    /** Some threads, all through the run. */
    THREADS
  }

  private final long seed;
  private final int rank;
  private final int size;
  private final Style style;
  private final long scaleMillis;
  private final int oneIn;
  private final int victim;

  /** Whatever the style, receives from any sender may wait too, so that they have a choice. */
  private final boolean slowsWildcards;

  private final long started = System.nanoTime();
  private long sleptMillis;
  private long sleptAtNewSitesMillis;

  Noise(long seed, int rank, int size) {
    this.rank = rank;
    this.size = size;
    SplittableRandom plan = new SplittableRandom(seed);
    this.seed = plan.nextLong();
    style = Style.values()[plan.nextInt(Style.values().length)];
    // The root leans to long delays: they open the short windows too, only at a higher price.
    double share = Math.sqrt(plan.nextDouble());
    scaleMillis = Math.round(SHORTEST_MILLIS * Math.pow(LONGEST_MILLIS / SHORTEST_MILLIS, share));
    oneIn = 2 + plan.nextInt(2);
    victim = plan.nextInt(size);
    slowsWildcards = plan.nextInt(3) == 0;
  }

  /**
   * Ranks wait for each other, so beyond the allowance all together sleep half the time at most.
   */
  private synchronized boolean affords(long millis, boolean isNewSite) {
    // An allowance of their own, so that an early loop does not use up the turn of a late race.
    if (isNewSite && sleptAtNewSitesMillis + millis <= ALLOWANCE * scaleMillis) {
      sleptAtNewSitesMillis += millis;
      return true;
    }
    long elapsedMillis = (System.nanoTime() - started) / 1_000_000;
    long earned = elapsedMillis / (style == Style.RANK ? 2 : 2L * size);
    boolean affords = sleptMillis + millis <= ALLOWANCE * scaleMillis + earned;
    sleptMillis += affords ? millis : 0;
    return affords;
  }

  private boolean isChosen(long name) {
    return new SplittableRandom(name).nextInt(oneIn) == 0;
  }

  /** One thread's part. */
  final class Delays implements Observer, Steering {
    private final RankThread thread;
    private final long name;
    private final SplittableRandom random;
    private final Long2LongHashMap passes = new Long2LongHashMap(0);
    private boolean hasSlept;

    Delays(RankThread thread) {
      this.thread = thread;
      name = fold(fold(seed, rank), thread.id());
      random = new SplittableRandom(name).split();
    }

    @Override
    public void entered() {
      hasSlept = false;
      Op op = thread.trail().op();
      if (op == Op.INIT || op == Op.FINALIZE || op == Op.SEED || op == Op.CLOCK) {
        return;
      }
      long site = fold(fold(name, thread.trail().site().hashCode()), op.code());
      long pass = passes.get(site) + 1;
      passes.put(site, pass);
      if (isSlow(op, site, pass)) {
        long millis = random.nextLong(scaleMillis / 2, scaleMillis + 1);
        hasSlept = affords(millis, pass == 1);
        if (hasSlept) {
          sleep(millis);
        }
      }
    }

    /**
     * Only where nothing can take the message between the probe and the receive, and only in the
     * world, whose members are known.
     */
    @Override
    public long narrow(int comm, long selector) {
      Transport library = thread.rank().transportIfAttached();
      if (hasSlept
          && comm == 0
          && Envelope.source(selector) == Call.ANY
          && thread.rank().hasOnlyOneThread()
          && library != null
          && library.keepsPostingOrder()) {
        int usual = Envelope.source(library.probe(comm, selector));
        for (int first = random.nextInt(size), i = 0; i < size; i++) {
          int source = (first + i) % size;
          long named = Envelope.of(source, Envelope.tag(selector));
          if (source != usual && source != rank && library.probe(comm, named) != Envelope.NONE) {
            return named;
          }
        }
      }
      return selector;
    }

    private boolean isSlow(Op op, long site, long pass) {
      // A site's n-th pass has its turn one time in n.
      boolean isDue = random.nextLong(pass) == 0;
      if (isDue && slowsWildcards && op == Op.RECV && thread.trail().call().peer() == Call.ANY) {
        return true;
      }
      return switch (style) {
        case SITES -> isDue && isChosen(site);
        case SENDS -> isDue && (op.shape() == Op.Shape.SEND || op.hasParts()) && isChosen(site);
        case RANK -> rank == victim && random.nextInt(oneIn + 2) > 0;
        case THREADS -> isChosen(name) && random.nextInt(oneIn + 2) > 0;
      };
    }

    /** Parking would use up a permit that the program may be about to wait for. */
    private static void sleep(long millis) {
      try {
        Thread.sleep(millis);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
