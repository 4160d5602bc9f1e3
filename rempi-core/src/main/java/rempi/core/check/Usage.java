package rempi.core.check;

import java.util.List;
import java.util.Locale;
import rempi.core.trail.CallSites;

/**
 * What a checked rank used.
 *
 * @param secondsInMpi while any of its threads was in an MPI call
 * @param peakHeapBytes of its JVM, which other ranks may share: the sum of each heap pool's peak
 */
public record Usage(
    int rank,
    double secondsInMpi,
    double secondsOutside,
    long peakHeapBytes,
    List<Buffer> largestBuffers) {
  public record Buffer(long bytes, String call, String site) {}

  String describe() {
    String used =
        String.format(
            Locale.ROOT,
            "rank %d: %.2f s in MPI, %.2f s outside, peak heap %d MiB",
            rank,
            secondsInMpi,
            secondsOutside,
            peakHeapBytes >> 20);
    if (largestBuffers.isEmpty()) {
      return used;
    }
    Buffer largest = largestBuffers.get(0);
    return used
        + ", largest buffer "
        + largest.bytes
        + " bytes in "
        + largest.call
        + CallSites.at(largest.site);
  }
}
