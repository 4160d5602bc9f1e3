package rempi.endtoend.tools;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;

/** A program without MPI that draws a number, and then does as its argument says. */
public final class Gamble {
  private Gamble() {}

  static List<Object> command(String act) throws URISyntaxException {
    Path classes =
        Path.of(Gamble.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return List.of("java", "-cp", classes, Gamble.class.getName(), act);
  }

  public static void main(String[] args) throws InterruptedException {
    System.out.println("drew " + new Random().nextInt(1_000_000));
    if (args[0].equals("sleep")) {
      Thread.sleep(Long.MAX_VALUE);
    } else if (args[0].equals("throw")) {
      new Thread(
              () -> {
                throw new IllegalStateException("lost");
              })
          .start();
    }
  }
}
