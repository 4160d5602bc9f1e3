package rempi.apps.threads;

/** ReOMP's second example: threads add to a sum with no guard, and lose some of their updates. */
public final class LostUpdates {
  private static long sum;

  private LostUpdates() {}

  public static void main(String[] args) throws InterruptedException {
    Crew.run(
        4,
        member -> {
          for (int i = 0; i < 1_000; i++) {
            Stumble.maybe();
            sum += term(member, i);
          }
        });
    System.out.println("sum = " + sum);
  }

  private static long term(int member, int i) {
    Stumble.maybe();
    return Turns.fold(member, i) >>> 24;
  }
}
