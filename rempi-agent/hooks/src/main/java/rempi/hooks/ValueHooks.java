package rempi.hooks;

import java.net.URL;
import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Calendar;
import java.util.Random;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Called where a program reads a clock or needs randomness. It gets what the hook returns. */
public final class ValueHooks {
  /** Set before any class is rewritten. */
  @SuppressWarnings({"NullAway.Init", "NonFinalStaticField"})
  public static Listener listener;

  public interface Listener {
    /** A source of longs has returned this. */
    long read(long actual, int source, int site);

    double wtime(double actual);

    /** The clock, which may be one of the program's own, has returned this. */
    long millis(InstantSource clock, long actual, int site);

    Instant instant(InstantSource clock, Instant actual, int site);

    /** Reads the clock, and returns one that stands at that time. */
    Clock stopped(Clock clock, int site);

    /** The calendar has just been set to the present. */
    void calendar(Calendar calendar, int site);

    long seed(int source, int site);

    Random mathRandom(int site);

    /** A generator of the same algorithm, whose seed is known. */
    RandomGenerator reseeded(RandomGenerator unseeded, int site);

    /** ThreadLocalRandom is about to make a number from this. */
    long threadLocalState(long actual);

    UUID randomUuid(int site);

    /** A SecureRandom has filled these. */
    void secureBytes(byte[] bytes);

    /** Where an iteration of Set.of or Map.of begins. */
    long salt(long actual);

    /** Its direction. */
    boolean reverse(boolean actual);

    void mpiStarted();

    void unrecorded(String source);

    void opening(URL url);
  }

  private ValueHooks() {}

  public static long read(long actual, int source, int site) {
    return listener.read(actual, source, site);
  }

  public static double wtime(double actual) {
    return listener.wtime(actual);
  }

  public static long millis(InstantSource clock, long actual, int site) {
    return listener.millis(clock, actual, site);
  }

  public static Instant instant(InstantSource clock, Instant actual, int site) {
    return listener.instant(clock, actual, site);
  }

  public static Clock stopped(Clock clock, int site) {
    return listener.stopped(clock, site);
  }

  public static void calendar(Calendar calendar, int site) {
    listener.calendar(calendar, site);
  }

  public static long seed(int source, int site) {
    return listener.seed(source, site);
  }

  public static Random mathRandom(int site) {
    return listener.mathRandom(site);
  }

  public static RandomGenerator reseeded(RandomGenerator unseeded, int site) {
    return listener.reseeded(unseeded, site);
  }

  public static long threadLocalState(long actual) {
    return listener.threadLocalState(actual);
  }

  public static UUID randomUuid(int site) {
    return listener.randomUuid(site);
  }

  public static void secureBytes(byte[] bytes) {
    listener.secureBytes(bytes);
  }

  public static long salt(long actual) {
    return listener.salt(actual);
  }

  public static boolean reverse(boolean actual) {
    return listener.reverse(actual);
  }

  public static void mpiStarted() {
    listener.mpiStarted();
  }

  public static void unrecorded(String source) {
    listener.unrecorded(source);
  }

  public static void opening(URL url) {
    listener.opening(url);
  }
}
