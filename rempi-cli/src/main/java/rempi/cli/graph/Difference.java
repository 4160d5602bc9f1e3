package rempi.cli.graph;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place where two runs part although all that led to it agreed.
 *
 * @param first null where that run's thread had stopped; likewise {@code second}, but never both
 * @param suspects for a call, the inputs that differed before it, the likeliest cause first
 */
public record Difference(
    Kind kind, @Nullable Moment first, @Nullable Moment second, List<Difference> suspects) {
  public enum Kind {
    /** The library chose otherwise: a race. */
    OUTCOME,
    /** The program made another call. */
    CALL,
    /** A seed, a time, a turn among threads, a number of missed polls, or data. */
    INPUT
  }

  /** The second run's side, which is the failing one in {@code rempi diff}, if it has one. */
  public Moment either() {
    return second != null ? second : requireNonNull(first);
  }

  /** The call to blame. */
  public Moment cause() {
    return suspects.isEmpty() ? either() : suspects.get(0).either();
  }
}
