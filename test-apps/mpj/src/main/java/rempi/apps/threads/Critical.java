package rempi.apps.threads;

/** ReOMP's first example: the result depends on the order of a critical section. */
public final class Critical {
  private static long sum;

  private Critical() {}

  public static void main(String[] args) throws InterruptedException {
    Crew.run(
        4,
        member -> {
          // An even factor would shift out all but the last turns.
          int threadId = 2 * member + 1;
          for (int i = 0; i < 1_000; i++) {
            Stumble.maybe();
            synchronized (Critical.class) {
              sum = sum * threadId + 1;
            }
          }
        });
    System.out.println("sum = " + sum);
  }
}
