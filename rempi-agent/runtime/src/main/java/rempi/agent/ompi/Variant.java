package rempi.agent.ompi;

/** Flags that tell a collective from others of its operation. They stand in place of a tag. */
public final class Variant {
  private static final int NON_BLOCKING = 1;
  private static final int NEIGHBOURS = 2;

  private Variant() {}

  public static boolean isNonBlocking(int variant) {
    return (variant & NON_BLOCKING) != 0;
  }

  public static boolean isAmongNeighbours(int variant) {
    return (variant & NEIGHBOURS) != 0;
  }

  static int of(String method) {
    boolean nonBlocking = method.charAt(0) == 'i' && Character.isUpperCase(method.charAt(1));
    return (nonBlocking ? NON_BLOCKING : 0) | (method.contains("eighbor") ? NEIGHBOURS : 0);
  }
}
