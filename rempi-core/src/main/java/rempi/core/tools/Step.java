package rempi.core.tools;

import static rempi.core.trail.RollingHash.pair;

import java.util.List;
import rempi.core.settings.EventName.Counter;
import rempi.core.trail.Op;

/**
 * One row of a trace. A trace is a scratch file between a replay and the command that asked for it,
 * so its layout is no part of the recording's format.
 *
 * @param stack an index into the rank's stacks
 * @param number a receive's place among the rank's posts, also for the choice that completes it;
 *     for a probe, that of the last post before it; for a collective, a name that its members share
 * @param value what must be equal for two runs to agree here
 * @param counter with {@code event}, how {@code --break} names this step
 */
public record Step(
    Kind kind,
    Op op,
    int thread,
    int stack,
    int comm,
    int peer,
    int tag,
    long number,
    long value,
    Counter counter,
    long event) {
  /** The length of a row, in longs. */
  public static final int WORDS = 6;

  private static final List<Kind> KINDS = List.of(Kind.values());
  private static final List<Counter> COUNTERS = List.of(Counter.values());

  public enum Kind {
    INIT,
    SEND,
    /** A receive without wildcards has completed. */
    RECEIVE,
    /** A receive with a wildcard has completed. */
    MATCH,
    /** A probe that could have found something else, or nothing, has found a message. */
    PROBE,
    /** A call that chooses among requests has completed one. */
    CHOICE,
    /** A collective has begun. The peer is its root, and the tag its number of members. */
    ARRIVAL,
    /** A collective is over. */
    COLLECTIVE,
    END,
    // Inputs, with the likeliest cause of a difference first.
    SEED,
    /** A passage of something that threads share. */
    TURN,
    /** The value is how many polls missed. */
    MISSES,
    TIME,
    /** What the messages held. */
    DATA;

    /** Whether runs often differ in this and still send the same messages. */
    public boolean isInput() {
      return compareTo(SEED) >= 0;
    }

    /** Whether the library decided this, and not the program. */
    public boolean isOutcome() {
      return this == MATCH || this == PROBE || this == CHOICE;
    }

    public boolean receives() {
      return this == RECEIVE || this == MATCH;
    }
  }

  public long[] words() {
    return new long[] {
      pair(thread, kind.ordinal() | counter.ordinal() << 8 | op.code() << 16),
      pair(stack, comm),
      pair(peer, tag),
      number,
      value,
      event
    };
  }

  public static Step of(long[] words) {
    int codes = (int) words[0];
    return new Step(
        KINDS.get(codes & 0xff),
        Op.of(codes >>> 16),
        (int) (words[0] >> 32),
        (int) (words[1] >> 32),
        (int) words[1],
        (int) (words[2] >> 32),
        (int) words[2],
        words[3],
        words[4],
        COUNTERS.get(codes >> 8 & 0xff),
        words[5]);
  }
}
