package rempi.codec.encoding;

/**
 * How a residue becomes a symbol, which should be small or predictable. All but the first two use
 * the column's {@link Alphabet}. The order is part of the file format: append only.
 */
enum Ranking {
  /** The residue itself. */
  UNSIGNED,
  /** Its {@link Zigzag} code. */
  SIGNED,
  /** Its letter. */
  LETTER,
  /** Its place in a {@link RecencyQueue}, for senders that take turns. */
  LEAST_RECENT,
  /** Its place from the back of that queue, for senders that come in bursts. */
  MOST_RECENT,
  /** Its place in a {@link CountQueue}, for senders that each send once a round. */
  LEAST_COUNTED;

  boolean usesAlphabet() {
    return this != UNSIGNED && this != SIGNED;
  }
}
