package rempi.codec.encoding;

import java.util.Locale;
import rempi.codec.event.DamageException;

/** Reads what {@link HeaderWriter} wrote, and refuses numbers that are out of range. */
final class HeaderReader {
  private final NumberModel model = new NumberModel();
  private final RangeDecoder in;
  private int column;

  HeaderReader(RangeDecoder in) {
    this.in = in;
  }

  void startColumn(int column) {
    this.column = column;
  }

  long number(Topic topic) {
    return model.read(in, topic.context(column));
  }

  int number(Topic topic, int max) {
    long number = number(topic);
    if (number < 0 || number > max) {
      String name = topic.name().toLowerCase(Locale.ROOT).replace('_', ' ');
      throw new DamageException("a column has the unknown " + name + " " + number);
    }
    return (int) number;
  }

  <T> T choice(Topic topic, T[] choices) {
    return choices[number(topic, choices.length - 1)];
  }
}
