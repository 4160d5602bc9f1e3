package rempi.apps.values;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.TimeZone;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Uses every recorded source of the JDK, on two threads and without MPI. */
@SuppressWarnings({"JavaUtilDate", "JavaTimeDefaultTimeZone"}) // These are what it is about.
public final class Sources {
  private static final long AT_START = new Random().nextLong();

  private static final class Die extends Random {}

  private static final class Stamp extends Date {}

  private final List<String> lines = new ArrayList<>();
  private final String prefix;

  private Sources(String prefix) {
    this.prefix = prefix;
  }

  public static void main(String[] args) throws InterruptedException {
    read("").forEach(System.out::println);
  }

  static List<String> read(String prefix) throws InterruptedException {
    var main = new Sources(prefix + "main ");
    var second = new Sources(prefix + "second ");
    var thread = new Thread(second::readAll);
    thread.start();
    main.readAll();
    thread.join();
    main.lines.addAll(second.lines);
    return main.lines;
  }

  private void readAll() {
    add("static", AT_START);
    generators();
    clocks();
    references();
  }

  private void generators() {
    add("Random", new Random().nextLong());
    add("Random subclass", new Die().nextLong());
    add("Math.random", Math.random() + " " + StrictMath.random());
    List<Integer> cards = cards();
    Collections.shuffle(cards);
    add("shuffle", cards);
    add("ThreadLocalRandom", ThreadLocalRandom.current().nextGaussian());
    add("ThreadLocalRandom stream", ThreadLocalRandom.current().longs(5).sum());
    add("SplittableRandom", new SplittableRandom().split().nextLong());
    add("default generator", RandomGenerator.getDefault().nextLong());
    add("named generator", RandomGenerator.JumpableGenerator.of("Xoshiro256PlusPlus").nextLong());
    add("factory", RandomGeneratorFactory.of("L64X128MixRandom").create().nextLong());
    add("home-made seed", System.currentTimeMillis() + System.identityHashCode(this));
    add("home-made seed by id", System.nanoTime() ^ ProcessHandle.current().pid());
    add("UUID", UUID.randomUUID());
  }

  private void clocks() {
    add("currentTimeMillis", System.currentTimeMillis());
    add("nanoTime", System.nanoTime());
    add("Instant", Instant.now());
    add("LocalDateTime", LocalDateTime.now());
    add("ZonedDateTime", ZonedDateTime.now(ZoneOffset.ofHours(3)));
    add("LocalTime", LocalTime.now(Clock.offset(Clock.systemUTC(), Duration.ofHours(1))));
    add("Clock", Clock.systemUTC().instant() + " " + InstantSource.system().millis());
    add("Date", new Date().getTime() + " " + new Stamp().getTime());
    add("Calendar", Calendar.getInstance().getTimeInMillis());
    add("GregorianCalendar", new GregorianCalendar().getTimeInMillis());
    add("Calendar in a locale", new GregorianCalendar(Locale.UK).getTimeInMillis());
    add("Calendar in a zone", new GregorianCalendar(TimeZone.getDefault(), Locale.UK).toInstant());
  }

  private void references() {
    Supplier<Random> generator = Random::new;
    add("Random::new", generator.get().nextLong());
    add("Math::random", DoubleStream.generate(Math::random).limit(5).sum());
    Consumer<List<Integer>> shuffle = Collections::shuffle;
    List<Integer> cards = cards();
    shuffle.accept(cards);
    add("Collections::shuffle", cards);
    LongSupplier nanos = System::nanoTime;
    add("System::nanoTime", nanos.getAsLong());
    Function<Clock, Instant> instant = Clock::instant;
    LongSupplier millis = Clock.systemUTC()::millis;
    add("Clock::instant", instant.apply(Clock.systemUTC()) + " " + millis.getAsLong());
    for (Supplier<?> source :
        List.<Supplier<?>>of(UUID::randomUUID, Instant::now, LocalTime::now)) {
      add("reference", source.get());
    }
  }

  private static List<Integer> cards() {
    return new ArrayList<>(IntStream.range(0, 20).boxed().toList());
  }

  private void add(String name, Object value) {
    lines.add(prefix + name + " = " + value);
  }
}
