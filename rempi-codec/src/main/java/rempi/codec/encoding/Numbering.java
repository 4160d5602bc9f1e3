package rempi.codec.encoding;

import java.util.Arrays;

/** Numbers keys in order of first appearance: 70, 30, 70, 50 get 0, 1, 0, 2. */
final class Numbering {
  /** 2^64 over the golden ratio, which spreads consecutive ranks without collisions. */
  static final long SPREAD = 0x9E3779B97F4A7C15L;

  private long[] keys = new long[16];

  /** Open addressing; each slot holds a key's number plus one, or 0. */
  private int[] slots = new int[32];

  private int size;

  int size() {
    return size;
  }

  long[] sortedKeys() {
    long[] sorted = Arrays.copyOf(keys, size);
    Arrays.sort(sorted);
    return sorted;
  }

  int numberOf(long key) {
    int slot = find(key);
    return slots[slot] != 0 ? slots[slot] - 1 : add(key);
  }

  private int find(long key) {
    int mask = slots.length - 1;
    int slot = (int) ((key * SPREAD) >>> Long.numberOfLeadingZeros(mask));
    while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(long key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size);
      slots = new int[4 * size];
      for (int number = 0; number < size; number++) {
        slots[find(keys[number])] = number + 1;
      }
    }
    keys[size] = key;
    slots[find(key)] = size + 1;
    return size++;
  }
}
