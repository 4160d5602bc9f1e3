package rempi.apps.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A race each on a field, an array and a list, and one between the tasks of a stream. */
public final class Races {
  private final long[] cells = new long[2];
  private final List<Integer> list = new ArrayList<>(List.of(0));
  private final List<List<Integer>> nested = new ArrayList<>(List.of(list));
  private double field;
  private long fromTasks;

  private Races() {}

  public static void main(String[] args) throws InterruptedException {
    var races = new Races();
    System.out.println("field digest=" + Turns.take(member -> races.field += member + 0.5));
    System.out.println("array digest=" + Turns.take(member -> races.cells[member % 2]++));
    System.out.println("list digest=" + Turns.take(member -> races.list.set(0, member)));
    System.out.println("text digest=" + Turns.take(races::writeOrShow));
    IntStream.range(0, 400).parallel().forEach(races::task);
    System.out.println("tasks digest=" + races.fromTasks);
  }

  private Object writeOrShow(int member) {
    return member == 0 ? "all of " + nested : nested.get(0).set(0, member);
  }

  private void task(int number) {
    Stumble.maybe();
    fromTasks = Turns.fold(fromTasks, number);
  }
}
