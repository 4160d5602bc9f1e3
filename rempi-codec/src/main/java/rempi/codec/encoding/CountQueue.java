package rempi.codec.encoding;

/**
 * Letters in order of how often they were used, and among equals the least recent first. In a halo
 * exchange the neighbours that still owe this round's message are at the front: from 0 1 2, the
 * rounds 2 0 1 and 0 1 2 stand at places 2 0 0 and 1 1 0, and a round's last message is free.
 */
final class CountQueue {
  /** A use takes time in proportion to the letters, so larger alphabets are not allowed. */
  static final int MAX_LETTERS = 256;

  static final int MAX_HEAD_START = 3;

  /** Each entry is a count times 256 plus a letter. */
  private final int[] queue;

  /** Each letter starts with a count, because a block may begin in the middle of a round. */
  CountQueue(int[] headStarts) {
    queue = new int[headStarts.length];
    int size = 0;
    for (int count = 0; count <= MAX_HEAD_START; count++) {
      for (int letter = 0; letter < headStarts.length; letter++) {
        if (headStarts[letter] == count) {
          queue[size++] = count << 8 | letter;
        }
      }
    }
  }

  /** Uses a letter, and returns the place that it had. */
  int useLetter(int letter) {
    int place = 0;
    while ((queue[place] & 0xFF) != letter) {
      place++;
    }
    usePlace(place);
    return place;
  }

  /** Uses the letter at a place, and returns it. */
  int usePlace(int place) {
    int entry = queue[place] + (1 << 8);
    int to = queue.length - 1;
    while (queue[to] > (entry | 0xFF)) {
      to--;
    }
    System.arraycopy(queue, place + 1, queue, place, to - place);
    queue[to] = entry;
    return entry & 0xFF;
  }
}
