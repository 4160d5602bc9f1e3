package rempi.core.rank;

/** Which ranks a JVM hosts: {@code count} of them from {@code first} on, of {@code size} in all. */
public record Placement(int first, int count, int size) {
  /** A program without MPI. */
  public static final Placement ALONE = new Placement(0, 1, 1);
}
