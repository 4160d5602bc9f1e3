package rempi.endtoend.programs;

/** Exits with the given status, and never starts MPI. */
public final class ExitsAtOnce {
  private ExitsAtOnce() {}

  public static void main(String[] args) {
    System.exit(Integer.parseInt(args[0]));
  }
}
