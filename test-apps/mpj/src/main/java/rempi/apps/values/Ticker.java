package rempi.apps.values;

import java.util.Random;

/** Prints times and random numbers until it is killed. */
public final class Ticker {
  private Ticker() {}

  public static void main(String[] args) {
    for (long tick = 0; !System.out.checkError(); tick++) {
      System.out.println("tick " + tick + " = " + System.nanoTime() + " " + new Random().nextInt());
    }
  }
}
