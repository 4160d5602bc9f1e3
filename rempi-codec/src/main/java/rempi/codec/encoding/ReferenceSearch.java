package rempi.codec.encoding;

import rempi.codec.encoding.Reference.Source;
import rempi.codec.event.Rows;

/** Picks the one reference of a column that is worth a trial, by how smooth it leaves a sample. */
final class ReferenceSearch {
  private final SourceGroup group;
  private final int column;
  private final Sample sample;
  private Reference best = Reference.NONE;
  private long bestRoughness = Long.MAX_VALUE;

  private ReferenceSearch(SourceGroup group, int column) {
    this.group = group;
    this.column = column;
    sample = Sample.of(group.size);
  }

  /** Returns {@link Reference#NONE} if no other is promising. */
  static Reference best(SourceGroup group, int column, Repeat repeat) {
    ReferenceSearch search = new ReferenceSearch(group, column);
    search.consider(Source.NONE, 0);
    for (int sibling = 1; sibling < column; sibling++) {
      if (group.informs(sibling, column)) {
        search.consider(Source.SIBLING, sibling);
      }
    }
    if (!group.isWholeBlock()) {
      search.consider(Source.PREVIOUS_ROW, column);
      // A call often names the sender or tag that the one before it found.
      search.consider(Source.PREVIOUS_ROW, Rows.RESULT);
      search.consider(Source.PREVIOUS_ROW, Rows.DETAIL);
    }
    if (repeat.lag() <= 1 || !repeat.isPeriodOf(group.size)) {
      search.consider(Source.LAG, 1); // A sample would miss the rare steps that a period predicts.
    }
    if (repeat.lag() > 1) {
      search.consider(Source.LAG, repeat.lag());
    }
    if (group.informs(Rows.RESULT, column)) {
      search.consider(Source.SAME_SENDER, 0);
    }
    return search.best;
  }

  /** Change counts for more than size, since a residue that stays the same is soon learnt. */
  private void consider(Source source, int argument) {
    if (bestRoughness == 0) {
      return;
    }
    Reference reference = new Reference(source, argument);
    long roughness = 0;
    for (int stretch = 0; stretch < sample.stretches() && roughness < bestRoughness; stretch++) {
      int start = sample.start(stretch);
      long previous = reference.residue(group, column, start);
      for (int i = start; i < start + sample.length(); i++) {
        long residue = reference.residue(group, column, i);
        roughness += 8L * Zigzag.width(residue - previous) + Zigzag.width(residue);
        previous = residue;
      }
    }
    if (roughness < bestRoughness) {
      bestRoughness = roughness;
      best = reference;
    }
  }
}
