package rempi.codec.encoding;

/**
 * The order of {@link RecencyQueue}, for looking letters up by place. With no search to do, a plain
 * array is fastest: good predictions lie near one end, so few letters move to close a gap.
 */
final class RecencyList {
  private final int size;

  /** The list slides along this array, and is moved back when it reaches the end. */
  private final char[] letters;

  private int front;

  RecencyList(int size) {
    this.size = size;
    letters = new char[2 * size + 256];
    for (int letter = 0; letter < size; letter++) {
      letters[letter] = (char) letter;
    }
  }

  /** Uses the letter at a place, and returns it. */
  int usePlace(int place) {
    int at = front + place;
    char letter = letters[at];
    if (2 * place < size) {
      System.arraycopy(letters, front, letters, front + 1, place);
      front++;
    } else {
      System.arraycopy(letters, at + 1, letters, at, size - 1 - place);
    }
    letters[front + size - 1] = letter;
    if (front + size == letters.length) {
      System.arraycopy(letters, front, letters, 0, size);
      front = 0;
    }
    return letter;
  }
}
