package rempi.codec.encoding;

import rempi.codec.event.DamageException;

/**
 * The distinct residues of a column in rising order; a residue's letter is its index. Senders 1 2 3
 * 9 are stored as their number, the first, and the gaps 0 0 5.
 */
final class Alphabet {
  /** Bounds the time that one look-up in a {@link RecencyList} takes. */
  static final int MAX_LETTERS = 1 << 14;

  private final long[] residues;

  Alphabet(long[] sortedResidues) {
    residues = sortedResidues;
  }

  int size() {
    return residues.length;
  }

  void write(HeaderWriter header) {
    header.number(Topic.LETTERS, residues.length - 1L);
    header.number(Topic.VALUE, Zigzag.encode(residues[0]));
    for (int i = 1; i < residues.length; i++) {
      header.number(Topic.GAP, residues[i] - residues[i - 1] - 1);
    }
  }

  static Alphabet read(HeaderReader header, int maxLetters) {
    long[] residues = new long[header.number(Topic.LETTERS, maxLetters - 1) + 1];
    residues[0] = Zigzag.decode(header.number(Topic.VALUE));
    for (int i = 1; i < residues.length; i++) {
      residues[i] = residues[i - 1] + header.number(Topic.GAP) + 1;
    }
    return new Alphabet(residues);
  }

  /** Replaces each symbol by its residue. Only a ranking by count has head starts. */
  void restore(long[] symbols, Ranking ranking, int[] headStarts) {
    if (ranking == Ranking.LETTER) {
      for (int i = 0; i < symbols.length; i++) {
        symbols[i] = residues[place(symbols[i])];
      }
    } else if (ranking == Ranking.LEAST_COUNTED) {
      CountQueue queue = new CountQueue(headStarts);
      for (int i = 0; i < symbols.length; i++) {
        symbols[i] = residues[queue.usePlace(place(symbols[i]))];
      }
    } else {
      RecencyList queue = new RecencyList(size());
      boolean fromBack = ranking == Ranking.MOST_RECENT;
      for (int i = 0; i < symbols.length; i++) {
        int place = place(symbols[i]);
        symbols[i] = residues[queue.usePlace(fromBack ? size() - 1 - place : place)];
      }
    }
  }

  private int place(long symbol) {
    if (symbol < 0 || symbol >= residues.length) {
      throw new DamageException("a symbol lies outside its column's alphabet");
    }
    return (int) symbol;
  }
}
