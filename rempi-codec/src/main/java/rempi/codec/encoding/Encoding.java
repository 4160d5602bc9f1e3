package rempi.codec.encoding;

/** How rows become bytes. The order is part of the file format: append only. */
public enum Encoding {
  /** Plain rows. */
  ROWS,
  /** Each value as its distance from what an adaptive model predicts. */
  ORDER,
  /** As {@link #ORDER}, with clock-ordered runs stored as their epoch lines. */
  CLOCK_DELTA
}
