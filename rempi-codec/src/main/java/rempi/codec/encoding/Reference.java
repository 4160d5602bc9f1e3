package rempi.codec.encoding;

import rempi.codec.event.DamageException;
import rempi.codec.event.Rows;

/**
 * What is subtracted from each value of a column, leaving its residue. With a lag of 2, the tags 5
 * 5 6 6 7 7 leave 5 5 1 1 1 1.
 */
record Reference(Source source, int argument) {
  static final Reference NONE = new Reference(Source.NONE, 0);

  /** The order is part of the file format: append only. */
  enum Source {
    NONE,
    /** The value that many rows earlier in the group. */
    LAG,
    /** That column of the block's previous row: a receive after a probe, a rising position. */
    PREVIOUS_ROW,
    /** That column of the same row: the matched tag where the tag was named. */
    SIBLING,
    /** The value in the group's latest row with the same RESULT: a tag or count per sender. */
    SAME_SENDER
  }

  long base(Group group, int column, int index) {
    return switch (source) {
      case NONE -> 0;
      case LAG -> index < argument ? 0 : group.get(column, index - argument);
      case PREVIOUS_ROW -> group.inPreviousRow(argument, index);
      case SIBLING -> group.get(argument, index);
      case SAME_SENDER -> {
        int previous = group.previousOfSender(index);
        yield previous < 0 ? 0 : group.get(column, previous);
      }
    };
  }

  long residue(Group group, int column, int index) {
    return group.get(column, index) - base(group, column, index);
  }

  boolean readsOwnGroup() {
    return source != Source.NONE && source != Source.PREVIOUS_ROW;
  }

  /** A record's own equals would be linked at run time, which slows a rank's start. */
  boolean sameAs(Reference other) {
    return source == other.source && argument == other.argument;
  }

  void write(HeaderWriter header) {
    header.choice(Topic.REFERENCE, source);
    if (hasArgument(source)) {
      header.number(Topic.ARGUMENT, argument);
    }
  }

  static Reference read(HeaderReader header, int column) {
    Source source = header.choice(Topic.REFERENCE, Source.values());
    int argument = hasArgument(source) ? header.number(Topic.ARGUMENT, Integer.MAX_VALUE) : 0;
    boolean known =
        switch (source) {
          case NONE -> true;
          case LAG -> argument > 0;
          case PREVIOUS_ROW -> column != Rows.HEAD && argument < Rows.COLUMNS;
          case SIBLING -> argument > Rows.HEAD && argument < column;
          case SAME_SENDER -> column > Rows.RESULT;
        };
    if (!known) {
      throw new DamageException("a column refers to values that are not known before it");
    }
    return new Reference(source, argument);
  }

  private static boolean hasArgument(Source source) {
    return source != Source.NONE && source != Source.SAME_SENDER;
  }
}
