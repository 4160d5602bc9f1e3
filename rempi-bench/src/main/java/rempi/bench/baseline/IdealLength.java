package rempi.bench.baseline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The bits that an adaptive coder needs for a rank's sender order if all else is free: exact
 * arithmetic, no headers, the senders known, and hindsight to pick the best of twelve models. Those
 * are four ways to number a sender, each after zero, one or two earlier numbers.
 */
public final class IdealLength {
  /** What each answer is taken to have been seen before the first one comes. */
  private static final double PRIOR = 0.3;

  private static final int MAX_ORDER = 2;

  private enum Numbering {
    BY_RANK,
    MOST_RECENT_FIRST,
    LEAST_RECENT_FIRST,
    LEAST_COUNTED_FIRST
  }

  /** One bit of an Elias gamma code, named by the bits before it, after a leading one. */
  private record Question(int last, int beforeLast, long prefix) {}

  private IdealLength() {}

  /** Other outcomes may stand in for senders. */
  public static double bits(List<Integer> senders) {
    double best = Double.MAX_VALUE;
    for (Numbering numbering : Numbering.values()) {
      int[] numbers = number(senders, numbering);
      for (int order = 0; order <= MAX_ORDER; order++) {
        best = Math.min(best, bits(numbers, order));
      }
    }
    return best;
  }

  private static int[] number(List<Integer> senders, Numbering numbering) {
    List<Integer> queue = new ArrayList<>(senders.stream().distinct().sorted().toList());
    Map<Integer, Integer> counts = new HashMap<>();
    int[] numbers = new int[senders.size()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = queue.indexOf(senders.get(i));
      if (numbering != Numbering.BY_RANK) {
        int sender = queue.remove(numbers[i]);
        queue.add(numbering == Numbering.MOST_RECENT_FIRST ? 0 : queue.size(), sender);
      }
      if (numbering == Numbering.LEAST_COUNTED_FIRST) {
        counts.merge(senders.get(i), 1, Integer::sum);
        queue.sort(Comparator.comparingInt(sender -> counts.getOrDefault(sender, 0)));
      }
    }
    return numbers;
  }

  private static double bits(int[] numbers, int order) {
    Map<Question, int[]> answers = new HashMap<>();
    double nats = 0;
    for (int i = 0; i < numbers.length; i++) {
      int last = order >= 1 && i >= 1 ? numbers[i - 1] : 0;
      int beforeLast = order >= 2 && i >= 2 ? numbers[i - 2] : 0;
      int successor = numbers[i] + 1;
      int digits = 31 - Integer.numberOfLeadingZeros(successor);
      // A leading one, a one for each digit, a zero, and the digits.
      long code = (((1L << (digits + 1)) - 1) << (digits + 1)) | (successor ^ (1 << digits));
      for (int left = 2 * digits + 1; left > 0; left--) {
        int[] seen =
            answers.computeIfAbsent(
                new Question(last, beforeLast, code >> left), question -> new int[2]);
        int bit = (int) (code >> (left - 1)) & 1;
        nats += Math.log((seen[0] + seen[1] + 2 * PRIOR) / (seen[bit] + PRIOR));
        seen[bit]++;
      }
    }
    return nats / Math.log(2);
  }
}
