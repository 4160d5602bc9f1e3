package rempi.codec.encoding;

/** Writes the numbers that describe columns. They are learnt too, as groups resemble each other. */
final class HeaderWriter {
  private final NumberModel model = new NumberModel();
  private final RangeEncoder out;
  private int column;

  HeaderWriter(RangeEncoder out) {
    this.out = out;
  }

  void reset() {
    model.reset();
  }

  void startColumn(int column) {
    this.column = column;
  }

  void number(Topic topic, long number) {
    model.write(out, topic.context(column), number);
  }

  @SuppressWarnings("EnumOrdinal") // The order of these enums is the format.
  void choice(Topic topic, Enum<?> choice) {
    number(topic, choice.ordinal());
  }
}
