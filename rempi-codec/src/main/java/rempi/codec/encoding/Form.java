package rempi.codec.encoding;

/** How a column's residues are stored. The order is part of the file format: append only. */
enum Form {
  /** As the last constant one of this column in the block, with its reference; at first, 0. */
  AS_BEFORE,
  /** One residue for all rows. */
  CONSTANT,
  /** Symbols, under adaptive odds. */
  MODELLED,
  /** Symbols of a fixed width, for noise such as hashes and seeds. */
  PACKED,
  /** Residues through zstd, which finds long repeats that no short context sees. */
  ZSTD
}
