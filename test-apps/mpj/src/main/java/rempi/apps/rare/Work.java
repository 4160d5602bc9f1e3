package rempi.apps.rare;

/** The computation that usually keeps two racing events apart. */
final class Work {
  private Work() {}

  /** Takes {@code -Dwork=MILLIS}, or 50 ms. */
  static void take() {
    try {
      Thread.sleep(Integer.getInteger("work", 50));
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }
}
