package rempi.bench.scale;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.bench.simulation.Pattern;

class ScaleTest {
  private static final int RECEIVES = 100;
  private static final int MEASURED = 32;

  @TempDir Path folder;

  @Test
  void aRanksMemoryDoesNotGrowWithTheJob() {
    // The first run also loads classes.
    SimulatedJob unused = halo(64);
    SimulatedJob small = halo(64);
    SimulatedJob large = halo(4096);

    // As little as a byte for each rank of the job would show.
    assertThat(large.recording().allocated()).isLessThan(small.recording().allocated() + 4000);
    assertThat(large.replay().allocated()).isLessThan(small.replay().allocated() + 4000);
    assertThat(large.fileBytes()).isPositive().isLessThan(small.fileBytes() + 64);
  }

  private SimulatedJob halo(int size) {
    return SimulatedJob.run(Pattern.HALO, size, size * RECEIVES, MEASURED, folder);
  }
}
