package rempi.codec.encoding;

import java.util.Arrays;

/** The residues of the column that is being encoded, and their symbols under each ranking. */
final class Symbols {
  /** With more letters than this, a full block sees each too seldom to repay listing them. */
  private static final int MAX_LETTERS = 8192;

  /** Counts further apart than this show that the senders keep no rounds. */
  private static final int MAX_COUNT_SPREAD = 3;

  private long[] residues = new long[0];
  private char[] letters = new char[0];
  private char[] recencyPlaces = new char[0];
  private byte[] countPlaces = new byte[0];
  private long[] alphabet = new long[0];
  private int[] headStarts = new int[0];
  private int size;
  private long min;
  private long max;
  private long sumOfPlaces;

  /** Loads a column. Until {@link #rank} is called, only the {@link #direct} ranking works. */
  void load(Group group, int column, Reference reference) {
    size = group.size;
    if (residues.length < size) {
      residues = new long[size];
    }
    long least = Long.MAX_VALUE;
    long most = Long.MIN_VALUE;
    for (int i = 0; i < size; i++) {
      long residue = reference.residue(group, column, i);
      residues[i] = residue;
      least = Math.min(least, residue);
      most = Math.max(most, residue);
    }
    min = least;
    max = most;
    alphabet = new long[0];
    headStarts = new int[0];
  }

  int size() {
    return size;
  }

  /** Valid up to {@link #size}. */
  long[] residues() {
    return residues;
  }

  boolean isConstant() {
    return min == max;
  }

  /** The ranking without an alphabet that suits these residues. */
  Ranking direct() {
    return min < 0 ? Ranking.SIGNED : Ranking.UNSIGNED;
  }

  /** The two rankings by recency mirror each other. The one with smaller symbols codes faster. */
  Ranking byRecency() {
    return 2 * sumOfPlaces <= (alphabet.length - 1L) * size
        ? Ranking.LEAST_RECENT
        : Ranking.MOST_RECENT;
  }

  /** The bits that the largest symbol needs. */
  int width(Ranking ranking) {
    long largest =
        ranking.usesAlphabet()
            ? alphabet.length - 1
            : ranking == Ranking.SIGNED ? Zigzag.encode(min) | Zigzag.encode(max) : max;
    return Long.SIZE - Long.numberOfLeadingZeros(largest);
  }

  int letterCount() {
    return alphabet.length;
  }

  boolean keepsRounds() {
    return headStarts.length > 0;
  }

  long get(Ranking ranking, int index) {
    return switch (ranking) {
      case UNSIGNED -> residues[index];
      case SIGNED -> Zigzag.encode(residues[index]);
      case LETTER -> letters[index];
      case LEAST_RECENT -> recencyPlaces[index];
      case MOST_RECENT -> alphabet.length - 1L - recencyPlaces[index];
      case LEAST_COUNTED -> countPlaces[index] & 0xFF;
    };
  }

  /** Writes a ranking, and what the decoder needs to undo it. */
  void describe(Ranking ranking, HeaderWriter header) {
    header.choice(Topic.RANKING, ranking);
    if (ranking.usesAlphabet()) {
      new Alphabet(alphabet).write(header);
    }
    if (ranking == Ranking.LEAST_COUNTED) {
      for (int headStart : headStarts) {
        header.number(Topic.HEAD_START, headStart);
      }
    }
  }

  /** Works out the rankings that use an alphabet, unless too few residues repeat. */
  boolean rank() {
    if (!spell()) {
      return false;
    }
    RecencyQueue queue = new RecencyQueue(alphabet.length);
    long sum = 0;
    for (int i = 0; i < size; i++) {
      int place = queue.useLetter(letters[i]);
      recencyPlaces[i] = (char) place;
      sum += place;
    }
    sumOfPlaces = sum;
    if (alphabet.length <= CountQueue.MAX_LETTERS && countsStayClose()) {
      rankByCount();
    }
    return true;
  }

  private boolean spell() {
    if (letters.length < size) {
      letters = new char[size];
      recencyPlaces = new char[size];
    }
    Numbering numbering = new Numbering();
    int limit = Math.min(size / 2, MAX_LETTERS);
    for (int i = 0; i < size; i++) {
      letters[i] = (char) numbering.numberOf(residues[i]);
      if (numbering.size() > limit) {
        return false;
      }
    }
    alphabet = numbering.sortedKeys();
    char[] letterOf = new char[alphabet.length];
    for (int letter = 0; letter < alphabet.length; letter++) {
      letterOf[numbering.numberOf(alphabet[letter])] = (char) letter;
    }
    for (int i = 0; i < size; i++) {
      letters[i] = letterOf[letters[i]];
    }
    return true;
  }

  private boolean countsStayClose() {
    int[] counts = new int[alphabet.length];
    for (int i = 0; i < size / 2; i++) {
      counts[letters[i]]++;
    }
    Arrays.sort(counts);
    return counts[counts.length - 1] - counts[0] <= MAX_COUNT_SPREAD;
  }

  private void rankByCount() {
    if (countPlaces.length < size) {
      countPlaces = new byte[size];
    }
    headStarts = findHeadStarts();
    CountQueue queue = new CountQueue(headStarts);
    for (int i = 0; i < size; i++) {
      countPlaces[i] = (byte) queue.useLetter(letters[i]);
    }
  }

  /**
   * A sender whose message of the first round was in the previous block seems a round late for
   * ever. Its head start is how many rounds later than the earliest sender it comes, on average.
   */
  private int[] findHeadStarts() {
    int count = alphabet.length;
    int[] seen = new int[count];
    double[] lateness = new double[count];
    for (int i = 0; i < Math.min(size, 64 * count); i++) {
      lateness[letters[i]] += (double) i / count - seen[letters[i]]++;
    }
    double earliest = Double.MAX_VALUE;
    for (int letter = 0; letter < count; letter++) {
      lateness[letter] /= Math.max(1, seen[letter]);
      earliest = Math.min(earliest, lateness[letter]);
    }
    int[] starts = new int[count];
    for (int letter = 0; letter < count; letter++) {
      // Rounds up late only: a sender that is always last in its round is not a round behind.
      starts[letter] =
          Math.min((int) (lateness[letter] - earliest + 0.25), CountQueue.MAX_HEAD_START);
    }
    return starts;
  }
}
