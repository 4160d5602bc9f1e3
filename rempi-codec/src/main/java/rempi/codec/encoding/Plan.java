package rempi.codec.encoding;

/** A way to store a column's symbols, modelled or packed, and about how many bits it takes. */
record Plan(Form form, Ranking ranking, Context context, long bits) {

  /** Writes all that stands between the column's reference and its symbols. */
  void describe(Symbols symbols, HeaderWriter header) {
    symbols.describe(ranking, header);
    if (form == Form.PACKED) {
      header.number(Topic.LENGTH, symbols.width(ranking));
    } else {
      context.write(header);
    }
  }

  /** Writes the symbols with indices from {@code from} up to {@code to}. */
  void write(Symbols symbols, Group group, int from, int to, NumberModel model, RangeEncoder out) {
    if (form == Form.PACKED) {
      int width = symbols.width(ranking);
      for (int i = from; i < to; i++) {
        out.raw(symbols.get(ranking, i), width);
      }
      return;
    }
    int history = 0;
    for (int i = Math.max(0, from - context.depth()); i < from; i++) {
      history = context.remember(history, symbols.get(ranking, i));
    }
    for (int i = from; i < to; i++) {
      long symbol = symbols.get(ranking, i);
      model.write(out, context.select(history, group, i), symbol);
      history = context.remember(history, symbol);
    }
  }
}
