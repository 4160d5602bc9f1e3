package rempi.apps.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A race each on a field, an array and a list, and one between the tasks of a stream. */
public final class Races {
  private final long[] cells = new long[2];
  private final List<Integer> list = new ArrayList<>(List.of(0));
  private double field;
  private long fromTasks;

  private Races() {}

  public static void main(String[] args) throws InterruptedException {
    var races = new Races();
    System.out.println("field digest=" + Turns.take(member -> races.field += member + 0.5));
    System.out.println("array digest=" + Turns.take(member -> races.cells[member % 2]++));
    System.out.println("list digest=" + Turns.take(member -> races.list.set(0, member)));
    IntStream.range(0, 400).parallel().forEach(races::task);
    System.out.println("tasks digest=" + races.fromTasks);
  }

  private void task(int number) {
    Stumble.maybe();
    fromTasks = Turns.fold(fromTasks, number);
  }
}
