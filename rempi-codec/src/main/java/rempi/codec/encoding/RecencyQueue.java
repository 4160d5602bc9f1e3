package rempi.codec.encoding;

import java.util.Arrays;

/**
 * Letters in order of last use, the least recent first. From 0 1 2, the letters 1 0 2 1 0 2 stand
 * at places 1 0 0 0 0 0: senders that take turns cost nothing, whatever their order.
 *
 * <p>A used letter leaves a hole and takes a new slot at the back. Its place is the number of taken
 * slots before it, counted a page and then a word at a time, so thousands of senders stay cheap.
 * {@link RecencyList} answers the decoder's opposite question.
 */
final class RecencyQueue {
  private static final int PAGE_WORDS = 16;
  private static final int PAGE_SLOTS = PAGE_WORDS * Long.SIZE;

  private final int[] slotOf;
  private final char[] letterIn;
  private final long[] taken;
  private final int[] takenInPage;

  /** No word before this one has a taken slot. */
  private int front;

  private int back;

  RecencyQueue(int letters) {
    int words = letters / 16 + 4;
    slotOf = new int[letters];
    letterIn = new char[words * Long.SIZE];
    taken = new long[words];
    takenInPage = new int[words / PAGE_WORDS + 1];
    for (int letter = 0; letter < letters; letter++) {
      append(letter);
    }
  }

  /** Uses a letter, and returns the place that it had. */
  int useLetter(int letter) {
    int slot = slotOf[letter];
    int place = Long.bitCount(taken[slot >> 6] & ((1L << slot) - 1));
    int page = slot / PAGE_SLOTS;
    for (int before = 0; before < page; before++) {
      place += takenInPage[before];
    }
    for (int word = Math.max(front, page * PAGE_WORDS); word < slot >> 6; word++) {
      place += Long.bitCount(taken[word]);
    }
    moveToBack(letter, slot);
    return place;
  }

  private void moveToBack(int letter, int slot) {
    taken[slot >> 6] &= ~(1L << slot);
    takenInPage[slot / PAGE_SLOTS]--;
    append(letter);
    if (back == letterIn.length) {
      closeHoles();
    }
    while (taken[front] == 0) {
      front++;
    }
  }

  private void append(int letter) {
    slotOf[letter] = back;
    letterIn[back] = (char) letter;
    taken[back >> 6] |= 1L << back;
    takenInPage[back / PAGE_SLOTS]++;
    back++;
  }

  private void closeHoles() {
    Arrays.fill(takenInPage, 0);
    back = 0;
    for (int word = front; word < taken.length; word++) {
      long bits = taken[word];
      taken[word] = 0;
      for (; bits != 0; bits &= bits - 1) {
        append(letterIn[word * Long.SIZE + Long.numberOfTrailingZeros(bits)]);
      }
    }
    front = 0;
  }
}
