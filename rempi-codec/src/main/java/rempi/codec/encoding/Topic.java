package rempi.codec.encoding;

import rempi.codec.event.Rows;

/** What a number in a column's header says. Each topic has odds of its own in a block. */
enum Topic {
  FORM,
  REFERENCE,
  ARGUMENT,
  VALUE,
  RANKING,
  LETTERS,
  GAP,
  HEAD_START,
  DEPTH,
  WIDTH,
  HINT,
  LENGTH;

  /** Forms, references and constants also depend on the column: COMM is nearly always constant. */
  @SuppressWarnings("EnumOrdinal") // Any distinct numbers would do.
  int context(int column) {
    boolean perColumn = this == FORM || this == REFERENCE || this == VALUE;
    return ordinal() * Rows.COLUMNS + (perColumn ? column : 0);
  }
}
