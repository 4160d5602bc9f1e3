package rempi.apps.patterns;

/** A pattern's two arguments. */
record Dial(int percent, int rounds) {
  static Dial of(String[] arguments) {
    int percent = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100;
    if (percent < 0 || percent > 100) {
      throw new IllegalArgumentException("The percentage must be from 0 to 100, not " + percent);
    }
    return new Dial(percent, arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10);
  }

  /** Whether this one of so many is left to chance. They are the last, so that none can steal. */
  boolean isWild(int index, int count) {
    return index >= count - count * percent / 100;
  }
}
