package rempi.bench.baseline;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The fewest moves that turn a sorted list into the observed one. An id is a place in the sorted
 * list. Observing b c d a moves id 0 by 3.
 */
record Edit(List<Integer> ids, List<Integer> displacements) {

  static <T> Edit shortest(List<T> observed, Comparator<T> order) {
    int[] places =
        IntStream.range(0, observed.size())
            .boxed()
            .sorted(Comparator.comparing(observed::get, order))
            .mapToInt(Integer::intValue)
            .toArray();
    BitSet staying = longestRise(places);
    Edit edit = new Edit(new ArrayList<>(), new ArrayList<>());
    for (int id = staying.nextClearBit(0); id < places.length; id = staying.nextClearBit(id + 1)) {
      edit.ids.add(id);
      edit.displacements.add(places[id] - id);
    }
    return edit;
  }

  /** The indices of a longest increasing subsequence of distinct numbers, by patience sorting. */
  private static BitSet longestRise(int[] numbers) {
    int[] pileTops = new int[numbers.length];
    int[] pileOf = new int[numbers.length];
    int piles = 0;
    for (int i = 0; i < numbers.length; i++) {
      pileOf[i] = -Arrays.binarySearch(pileTops, 0, piles, numbers[i]) - 1;
      pileTops[pileOf[i]] = numbers[i];
      piles = Math.max(piles, pileOf[i] + 1);
    }
    BitSet rise = new BitSet();
    for (int i = numbers.length - 1; i >= 0; i--) {
      if (pileOf[i] == piles - 1) {
        rise.set(i);
        piles--;
      }
    }
    return rise;
  }
}
