package rempi.cli.graph;

import java.util.Arrays;
import java.util.List;
import org.agrona.collections.IntArrayList;
import rempi.core.tools.Step;
import rempi.core.trail.Op;

/**
 * How a set of runs is cut into slices. All ranks leave a barrier of the world at one logical time,
 * so both ways cut at times.
 *
 * @param extent how many phases between barriers, or ticks of logical time, the longest run has
 */
public record Slicing(By by, int extent, int slices) {
  public enum By {
    BARRIER,
    TIME
  }

  /** A run without barriers is cut by time. Neighbours share a slice where there are too many. */
  public static Slicing of(List<Trace> runs, By wanted, int maxSlices) {
    int phases = 1 + runs.stream().mapToInt(run -> barrierTimes(run).length).max().orElse(0);
    if (wanted == By.BARRIER && phases > 1) {
      return new Slicing(By.BARRIER, phases, Math.min(phases, maxSlices));
    }
    int ticks = 1;
    for (Trace run : runs) {
      for (int row = 1; row < run.steps().length(); row++) {
        ticks = Math.max(ticks, run.time(row));
      }
    }
    return new Slicing(By.TIME, ticks, Math.min(ticks, maxSlices));
  }

  /** Rising. */
  static int[] barrierTimes(Trace run) {
    IntArrayList times = new IntArrayList();
    for (int row = run.steps().firstRow(0); row < run.steps().endRow(0); row++) {
      Step step = run.steps().get(row);
      if (step.kind() == Step.Kind.COLLECTIVE
          && step.op() == Op.BARRIER
          && step.tag() == run.steps().ranks()
          && (times.isEmpty() || run.time(row) > times.getInt(times.size() - 1))) {
        times.addInt(run.time(row));
      }
    }
    return times.toIntArray();
  }

  /** How many barriers came before this time. A barrier is the last event of its phase. */
  static int phase(int[] barrierTimes, int time) {
    int found = Arrays.binarySearch(barrierTimes, time);
    return found >= 0 ? found : -found - 1;
  }

  int sliceOf(int phase, int time) {
    return (int) ((by == By.BARRIER ? phase : time - 1L) * slices / extent);
  }
}
