package rempi.codec.encoding;

import rempi.codec.event.DamageException;

/**
 * What selects the odds for a symbol: the last {@code depth} symbols, each capped to {@code width}
 * bits, and above them a hint from outside the column. With width 2 and depth 2, the symbol after 1
 * and 9 has context 01 11.
 */
record Context(int width, int depth, Hint hint, int argument) {
  static final Context NONE = history(0, 0);

  private static final int MASK = (1 << NumberModel.CONTEXT_BITS) - 1;

  /** The order is part of the file format: append only. */
  enum Hint {
    NONE,
    /** The index modulo the argument: how far a round has come. */
    CYCLE,
    /** That column of the same row. */
    SIBLING,
    /** That column of the group's previous row: no poll is missed between two results of a call. */
    SIBLING_BEFORE,
    /** Whether that column rises in the group's next row, as the indices of one call do. */
    SIBLING_RISES
  }

  static Context history(int width, int depth) {
    return new Context(width, depth, Hint.NONE, 0);
  }

  /** The history after one more symbol. It starts as 0. */
  int remember(int history, long symbol) {
    int cap = (1 << width) - 1;
    int capped = symbol >>> 31 != 0 ? cap : Math.min((int) symbol, cap);
    return (history << width | capped) & ((1 << (width * depth)) - 1);
  }

  int select(int history, Group group, int index) {
    return hint == Hint.NONE ? history : (history | hintAt(group, index) << (width * depth)) & MASK;
  }

  private int hintAt(Group group, int index) {
    return switch (hint) {
      case NONE -> 0;
      case CYCLE -> index % argument;
      case SIBLING -> (int) group.get(argument, index);
      case SIBLING_BEFORE -> index == 0 ? 0 : (int) group.get(argument, index - 1);
      case SIBLING_RISES ->
          index + 1 < group.size && group.get(argument, index + 1) > group.get(argument, index)
              ? 1
              : 0;
    };
  }

  /** A record's own equals would be linked at run time, which slows a rank's start. */
  boolean sameAs(Context other) {
    return width == other.width
        && depth == other.depth
        && hint == other.hint
        && argument == other.argument;
  }

  void write(HeaderWriter header) {
    header.number(Topic.DEPTH, depth);
    if (depth > 0) {
      header.number(Topic.WIDTH, width);
    }
    header.choice(Topic.HINT, hint);
    if (hint != Hint.NONE) {
      header.number(Topic.ARGUMENT, argument);
    }
  }

  static Context read(HeaderReader header, int column) {
    int depth = header.number(Topic.DEPTH, NumberModel.CONTEXT_BITS);
    int width = depth > 0 ? header.number(Topic.WIDTH, NumberModel.CONTEXT_BITS / depth) : 0;
    Hint hint = header.choice(Topic.HINT, Hint.values());
    if (hint == Hint.NONE) {
      return history(width, depth);
    }
    int argument =
        header.number(Topic.ARGUMENT, hint == Hint.CYCLE ? MASK + 1 : Math.max(column - 1, 0));
    if (argument == 0) {
      throw new DamageException("a column's context names nothing");
    }
    return new Context(width, depth, hint, argument);
  }
}
