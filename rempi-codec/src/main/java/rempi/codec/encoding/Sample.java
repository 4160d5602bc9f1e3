package rempi.codec.encoding;

/**
 * The stretches of a column that trials look at: all of a short column, and evenly spaced parts of
 * a long one, because programs have phases.
 */
record Sample(int stretches, int length, int stride) {
  private static final int STRETCHES = 16;
  private static final int MIN_LENGTH = 48;

  /** A dozen trials on this share of a column take a third of the time of encoding it. */
  private static final int SHARE = 40;

  static Sample of(int size) {
    int length = Math.max(MIN_LENGTH, size / (SHARE * STRETCHES));
    return size <= STRETCHES * length
        ? whole(size)
        : new Sample(STRETCHES, length, size / STRETCHES);
  }

  static Sample whole(int size) {
    return new Sample(1, size, size);
  }

  int start(int stretch) {
    return stretch * stride;
  }

  int size() {
    return stretches * length;
  }
}
