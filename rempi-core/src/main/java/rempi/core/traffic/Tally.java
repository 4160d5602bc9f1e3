package rempi.core.traffic;

/**
 * The messages between a rank and one peer on one communicator, for one of a few classes of tags,
 * so that a program with ever new tags needs no more room.
 *
 * @param sums their number in the low half and the sum of their tags in the high half. Both wrap,
 *     so only the difference between two tallies means something.
 */
public record Tally(long key, long sums) {
  private static final int TAG_BITS = 6;
  static final int TAG_MASK = (1 << TAG_BITS) - 1;

  public static long key(int comm, int peer, int tag) {
    return (long) comm << Integer.SIZE | (long) peer << TAG_BITS | (tag & TAG_MASK);
  }

  static long ofMessage(int tag) {
    return ((long) tag << Integer.SIZE) + 1;
  }

  static int messages(long sums) {
    return (int) sums;
  }

  public int comm() {
    return (int) (key >> Integer.SIZE);
  }

  public int peer() {
    return (int) key >>> TAG_BITS;
  }

  public int messages() {
    return messages(sums);
  }

  /** The same messages, as the peer files them. */
  public Tally seenFrom(int rank) {
    return new Tally(key(comm(), rank, (int) key), sums);
  }

  /** Whether one of them may have this tag. */
  public boolean mayHave(int tag) {
    return messages() == 1 ? tag == meanTag() : (tag & TAG_MASK) == (key & TAG_MASK);
  }

  /** Their tag, if all have the same. */
  public int meanTag() {
    return (int) ((sums >>> Integer.SIZE) / messages());
  }

  public boolean seemsUniform() {
    return sums == messages() * ofMessage(meanTag()) && mayHave(meanTag());
  }
}
