package rempi.agent.values;

import java.net.URL;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Calendar;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.jspecify.annotations.Nullable;
import rempi.agent.threads.Strands;
import rempi.core.rank.RankThread;
import rempi.core.values.Draws;
import rempi.core.values.Source;
import rempi.core.values.Suspects;
import rempi.hooks.ValueHooks;

/** Turns the JDK's types into the longs that a thread's values are, and back. */
final class ValueListener implements ValueHooks.Listener {
  private static final String RANKLESS = "clocks or random numbers on a thread of no rank";

  /** Nanoseconds fit in a long for 292 years either side of 1970. */
  private static final long LAST_SECOND = Long.MAX_VALUE / 1_000_000_000 - 1;

  private final Random ranklessRandom = new Random();
  private volatile boolean ranklessNoted;

  @Override
  public long read(long actual, int source, int site) {
    return read(Source.of(source), site, actual);
  }

  @Override
  public double wtime(double actual) {
    return Double.longBitsToDouble(read(Source.WTIME, 0, Double.doubleToRawLongBits(actual)));
  }

  @Override
  public long millis(InstantSource clock, long actual, int site) {
    return runsByItself(clock) ? read(Source.MILLIS, site, actual) : actual;
  }

  @Override
  public Instant instant(InstantSource clock, Instant actual, int site) {
    if (!runsByItself(clock)) {
      return actual;
    }
    if (Math.abs(actual.getEpochSecond()) > LAST_SECOND) {
      unrecorded("a clock set centuries away");
      return actual;
    }
    long nanos = Instant.EPOCH.until(actual, ChronoUnit.NANOS);
    return Instant.EPOCH.plusNanos(read(Source.INSTANT, site, nanos));
  }

  @Override
  public Clock stopped(Clock clock, int site) {
    return runsByItself(clock)
        ? Clock.fixed(instant(clock, clock.instant(), site), clock.getZone())
        : clock;
  }

  @Override
  public void calendar(Calendar calendar, int site) {
    calendar.setTimeInMillis(read(Source.MILLIS, site, calendar.getTimeInMillis()));
  }

  @Override
  public long seed(int source, int site) {
    Draws draws = draws();
    return draws == null ? ranklessRandom.nextLong() : draws.seed(Source.of(source), site);
  }

  @Override
  public Random mathRandom(int site) {
    Draws draws = draws();
    return draws == null ? ranklessRandom : draws.mathRandom(site);
  }

  @Override
  public RandomGenerator reseeded(RandomGenerator unseeded, int site) {
    if (unseeded instanceof SecureRandom) {
      return unseeded;
    }
    long seed = seed(Source.RANDOM_GENERATOR.code(), site);
    return RandomGeneratorFactory.of(unseeded.getClass().getSimpleName()).create(seed);
  }

  @Override
  public long threadLocalState(long actual) {
    RankThread thread = Strands.current();
    if (thread == null) {
      if (!ranklessNoted && Caller.find() != Caller.LIBRARY) {
        noteRankless();
      }
      return actual;
    }
    Draws draws = thread.values().draws();
    // Looking at the stack is too slow for every number.
    boolean inDoubt = thread.isInCall() || !draws.isThreadLocalSeeded();
    return inDoubt && Caller.find() == Caller.LIBRARY ? actual : draws.nextThreadLocalState();
  }

  @Override
  public UUID randomUuid(int site) {
    RankThread thread = Strands.current();
    if (thread == null) {
      noteRankless();
      return UUID.randomUUID();
    }
    return thread.values().randomUuid(site);
  }

  @Override
  public void secureBytes(byte[] bytes) {
    RankThread thread = Strands.current();
    if (thread != null && thread.values().isMakingUuid()) {
      return;
    }
    String name = Source.SECURE_RANDOM.title();
    boolean wanted = thread != null && thread.rank().settings().secureRandom();
    if (thread != null && !wanted && Suspects.has(thread.rank(), name)) {
      return;
    }
    Caller caller = Caller.find();
    if (thread != null && wanted && caller == Caller.PROGRAM) {
      thread.values().draws().secureBytes(bytes);
    } else if (caller != Caller.LIBRARY) {
      unrecorded(name);
    }
  }

  @Override
  public long salt(long actual) {
    Long recorded = recordedSalt();
    return recorded == null ? actual : recorded;
  }

  @Override
  public boolean reverse(boolean actual) {
    Long recorded = recordedSalt();
    return recorded == null ? actual : (recorded & 1) == 0;
  }

  @Override
  public void mpiStarted() {
    RankThread thread = Strands.current();
    if (thread != null) {
      thread.values().hashes().align("init");
    }
  }

  @Override
  public void unrecorded(String source) {
    RankThread thread = Strands.current();
    if (thread == null) {
      Suspects.addToAll(source);
    } else {
      Suspects.add(thread.rank(), source);
    }
  }

  @Override
  public void opening(@Nullable URL url) {
    if (url != null && (url.getProtocol().startsWith("http") || url.getProtocol().equals("ftp"))) {
      unrecorded(Unrecorded.SOCKETS);
    }
  }

  private long read(Source source, int site, long actual) {
    Draws draws = draws();
    return draws == null ? actual : draws.read(source, site, actual);
  }

  private @Nullable Draws draws() {
    RankThread thread = Strands.current();
    if (thread == null) {
      noteRankless();
      return null;
    }
    return thread.values().draws();
  }

  private void noteRankless() {
    if (!ranklessNoted) {
      ranklessNoted = true;
      Suspects.addToAll(RANKLESS);
    }
  }

  private @Nullable Long recordedSalt() {
    RankThread thread = Strands.current();
    return thread == null ? null : thread.values().recordedSalt();
  }

  /** A clock of the program's own is followed where it reads a real one. */
  private static boolean runsByItself(@Nullable InstantSource clock) {
    return clock != null
        && clock.getClass().getClassLoader() == null
        && !clock.getClass().getName().endsWith("$FixedClock");
  }
}
