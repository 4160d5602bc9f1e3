package rempi.apps.values;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Prints orders that the JVM chooses. The argument is a number of times to read a clock first. */
public final class Orders {
  private static final class Node {
    private final int number;

    Node(int number) {
      this.number = number;
    }

    @Override
    public String toString() {
      return "n" + number;
    }
  }

  private Orders() {}

  public static void main(String[] args) {
    long sum = 0;
    for (int left = Integer.parseInt(args[0]); left > 0; left--) {
      sum += System.nanoTime();
    }
    Set<Node> nodes = new HashSet<>();
    for (int number = 0; number < 100; number++) {
      nodes.add(new Node(number));
    }
    // Many and far apart, so that two JVMs all but never begin at the same one.
    List<Integer> numbers = IntStream.range(0, 1_000_000).map(n -> 2 * n).boxed().toList();
    System.out.println("sum = " + sum);
    System.out.println("Set.of = " + Set.copyOf(numbers).stream().limit(3).toList());
    System.out.println("pair = " + Set.of("a", "b"));
    System.out.println("Map.of = " + Map.of("a", 1, "b", 2, "c", 3, "d", 4, "e", 5));
    System.out.println("identity = " + nodes);
  }
}
