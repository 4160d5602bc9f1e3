package rempi.apps.bugs;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import mpi.MPI;

/** Runs the small program that the argument names, all the "correct" ones, or "missingFinalize". */
public final class Bugs {
  private Bugs() {}

  public static void main(String[] args) throws Throwable {
    String name = MPI.Init(args)[0];
    if (name.equals("correct")) {
      List<Method> all = new ArrayList<>(List.of(Correct.class.getDeclaredMethods()));
      all.removeIf(Method::isSynthetic);
      all.sort(Comparator.comparing(Method::getName));
      for (Method program : all) {
        run(program, new Correct());
        MPI.COMM_WORLD.Barrier();
      }
      System.out.println(all.size() + " correct programs ran");
    }
    for (Stage stage : List.of(new Deadlocks(), new Collectives(), new Messages())) {
      for (Method program : stage.getClass().getDeclaredMethods()) {
        if (program.getName().equals(name)) {
          run(program, stage);
        }
      }
    }
    if (!name.equals("missingFinalize")) {
      MPI.Finalize();
    }
  }

  private static void run(Method program, Stage stage) throws Throwable {
    try {
      program.invoke(stage);
    } catch (InvocationTargetException e) {
      throw e.getTargetException();
    }
  }
}
