package rempi.apps.values;

import java.util.Random;

/** A static initialiser draws values, on the thread that the argument names: main or second. */
public final class RacedInitialiser {
  private static final class Table {
    static final String CELLS = new Random().nextLong() + " " + Math.random();
  }

  private RacedInitialiser() {}

  public static void main(String[] args) throws InterruptedException {
    var second =
        new Thread(
            () -> {
              if (args[0].equals("second")) {
                String unused = Table.CELLS;
              }
            });
    second.start();
    second.join();
    System.out.println("table = " + Table.CELLS);
    System.out.println("after = " + Math.random());
  }
}
