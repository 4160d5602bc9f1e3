package rempi.cli.hunt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import rempi.cli.inspect.RecordedDifferences;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;

/**
 * The runs that passed. The one to keep agrees longest with the failure, so that fewer harmless
 * races come before the guilty one in their comparison.
 */
final class Passes {
  private static final int MAX_KEPT = 16;

  private final Path scratch;
  private final Map<Long, Path> byCode = new LinkedHashMap<>();

  Passes(Path scratch) {
    this.scratch = scratch;
  }

  boolean isEmpty() {
    return byCode.isEmpty();
  }

  /** Moves the recording away if it is of a new kind and there is room. */
  void offer(Path run) throws IOException {
    long code = Recording.open(run).globalCode();
    if (byCode.size() < MAX_KEPT && !byCode.containsKey(code)) {
      byCode.put(code, Files.move(run, scratch.resolve("passed-" + byCode.size())));
    }
  }

  Path closestTo(Path failed) throws IOException {
    List<RankSummary> failure = Recording.open(failed).ranks();
    Path closest = byCode.values().iterator().next();
    long most = 0;
    for (Path passed : byCode.values()) {
      List<RankSummary> ranks = Recording.open(passed).ranks();
      long agreed = 0;
      for (int rank = 0; rank < Math.min(ranks.size(), failure.size()); rank++) {
        agreed += new RecordedDifferences(ranks.get(rank), failure.get(rank)).agreed();
      }
      if (agreed > most) {
        most = agreed;
        closest = passed;
      }
    }
    return closest;
  }
}
