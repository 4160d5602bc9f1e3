package rempi.agent.values;

import org.jspecify.annotations.Nullable;

/** The shapes of call by which a program comes to a time or to randomness. */
enum Reading {
  MILLIS,
  NANOS,
  /** {@code Instant.now()}. */
  INSTANT_NOW,
  /** Any other {@code now} or {@code dateNow}. Each has a form that takes a clock. */
  NOW,
  CLOCK_INSTANT,
  CLOCK_MILLIS,
  NEW_DATE,
  NEW_CALENDAR,
  CALENDAR_INSTANCE,
  /** Hooked in the MPI library; the call only announces its site. */
  WTIME,
  NEW_RANDOM,
  NEW_SPLITTABLE_RANDOM,
  /** A {@code RandomGenerator} by name or from a factory. */
  GENERATOR,
  MATH_RANDOM,
  SHUFFLE,
  RANDOM_UUID,
  /** Not recorded, and a suspect if it leads to the network. */
  OPEN_URL;

  static @Nullable Reading of(String owner, String name, String descriptor) {
    boolean bare = descriptor.startsWith("()");
    return switch (name) {
      case "currentTimeMillis" -> when(owner.equals("java/lang/System"), MILLIS);
      case "nanoTime" -> when(owner.equals("java/lang/System"), NANOS);
      case "now", "dateNow" ->
          bare && owner.equals("java/time/Instant")
              ? INSTANT_NOW
              : when(owner.startsWith("java/time/"), NOW);
      case "instant" -> when(isClock(owner), CLOCK_INSTANT);
      case "millis" -> when(isClock(owner), CLOCK_MILLIS);
      case "getInstance" ->
          when(
              owner.equals("java/util/Calendar") || owner.equals("java/util/GregorianCalendar"),
              CALENDAR_INSTANCE);
      case "Wtime", "wtime" -> when(owner.equals("mpi/MPI"), WTIME);
      case "of", "getDefault" ->
          when(
              owner.equals("java/util/random/RandomGenerator")
                  || owner.startsWith("java/util/random/RandomGenerator$"),
              GENERATOR);
      case "create" ->
          when(bare && owner.equals("java/util/random/RandomGeneratorFactory"), GENERATOR);
      case "random" ->
          when(owner.equals("java/lang/Math") || owner.equals("java/lang/StrictMath"), MATH_RANDOM);
      case "shuffle" ->
          when(
              owner.equals("java/util/Collections") && descriptor.equals("(Ljava/util/List;)V"),
              SHUFFLE);
      case "randomUUID" -> when(owner.equals("java/util/UUID"), RANDOM_UUID);
      case "openConnection", "openStream" -> when(bare && owner.equals("java/net/URL"), OPEN_URL);
      case "<init>" ->
          switch (owner) {
            case "java/util/Date" -> when(bare, NEW_DATE);
            case "java/util/GregorianCalendar" -> when(!descriptor.startsWith("(I"), NEW_CALENDAR);
            case "java/util/Random" -> when(bare, NEW_RANDOM);
            case "java/util/SplittableRandom" -> when(bare, NEW_SPLITTABLE_RANDOM);
            default -> null;
          };
      default -> null;
    };
  }

  private static boolean isClock(String owner) {
    return owner.equals("java/time/Clock") || owner.equals("java/time/InstantSource");
  }

  private static @Nullable Reading when(boolean condition, Reading reading) {
    return condition ? reading : null;
  }
}
