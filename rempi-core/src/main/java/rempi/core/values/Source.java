package rempi.core.values;

import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import rempi.codec.event.DamageException;
import rempi.core.settings.Settings;
import rempi.core.trail.Op;

/** Where a value comes from. The order is part of the format: append only. */
public enum Source {
  MILLIS(Op.CLOCK, "currentTimeMillis"),
  NANOS(Op.CLOCK, "nanoTime"),
  /** In nanoseconds since 1970. */
  INSTANT(Op.CLOCK, "Instant.now"),
  /** The bits of a double. */
  WTIME(Op.CLOCK, "Wtime"),
  RANDOM(Op.SEED, "seed of Random"),
  SPLITTABLE_RANDOM(Op.SEED, "seed of SplittableRandom"),
  RANDOM_GENERATOR(Op.SEED, "seed of RandomGenerator"),
  MATH_RANDOM(Op.SEED, "seed of Math.random and shuffle"),
  THREAD_LOCAL_RANDOM(Op.SEED, "seed of ThreadLocalRandom"),
  /** The high half, then the low one. */
  UUID(Op.SEED, "half of randomUUID"),
  /** Up to eight bytes, the first of them lowest. */
  SECURE_RANDOM(Op.SEED, "SecureRandom"),
  /** A hash, a thread's id or a process's id that the program mixes with a time. */
  SEED_PART(Op.SEED, "part of a seed"),
  /** The number in a default name such as {@code Thread-0}. */
  NAME(Op.SEED, "number in a thread's name"),
  /** Three bits for each of up to 21 ranks. */
  RANK_STATES(Op.CLOCK, "states of the ranks");

  private static final List<Source> ALL = List.of(values());

  final Op op;
  private final String title;

  Source(Op op, String title) {
    this.op = op;
    this.title = title;
  }

  /** The source with this code, which may come from a damaged file. */
  public static Source of(int code) {
    if (code < 0 || code >= ALL.size()) {
      throw new DamageException("unknown source of values " + code);
    }
    return ALL.get(code);
  }

  public int code() {
    return ordinal();
  }

  public String title() {
    return title;
  }

  /** A stored value as the program got it. */
  public String show(long value) {
    return switch (this) {
      case MILLIS, NANOS, SEED_PART, NAME -> Long.toString(value);
      case INSTANT -> Instant.EPOCH.plusNanos(value).toString();
      case WTIME -> Double.toString(Double.longBitsToDouble(value));
      case RANK_STATES -> Long.toOctalString(value);
      case UUID -> HexFormat.of().toHexDigits(value);
      // People paste dumps into bug reports.
      case SECURE_RANDOM -> "(not shown)";
      default -> Long.toString(Seeds.from(value));
    };
  }

  boolean isRecorded(Settings settings) {
    if (this == SECURE_RANDOM) {
      return settings.secureRandom();
    }
    return this == RANK_STATES || (op == Op.CLOCK ? settings.time() : settings.random());
  }

  /** Its name among the {@link Suspects}, where it is not recorded. */
  String suspect() {
    if (this == SECURE_RANDOM) {
      return title;
    }
    return op == Op.CLOCK ? "clocks (REMPI_TIME=0)" : "random numbers (REMPI_RANDOM=0)";
  }
}
