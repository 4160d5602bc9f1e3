package rempi.codec.encoding;

import java.util.Arrays;
import rempi.codec.event.Rows;

/** Reads the columns of one block, as {@link ColumnWriter} wrote them. */
final class ColumnReader {
  private final RangeDecoder in;
  private final HeaderReader header;
  private final NumberModel model = new NumberModel();
  private final long[] lastConstants = new long[Rows.COLUMNS];
  private final Reference[] lastReferences = new Reference[Rows.COLUMNS];

  ColumnReader(RangeDecoder in) {
    this.in = in;
    header = new HeaderReader(in);
    Arrays.fill(lastReferences, Reference.NONE);
  }

  void read(DecodedGroup group, int column) {
    header.startColumn(column);
    Form form = header.choice(Topic.FORM, Form.values());
    Reference reference =
        form == Form.AS_BEFORE ? lastReferences[column] : Reference.read(header, column);
    long[] residues =
        switch (form) {
          case AS_BEFORE -> new long[] {lastConstants[column]};
          case CONSTANT -> readConstant(column, reference);
          case MODELLED, PACKED -> readRanked(form, group, column);
          case ZSTD -> readZstd(group.size);
        };
    group.set(column, residues, reference);
  }

  private long[] readConstant(int column, Reference reference) {
    lastReferences[column] = reference;
    lastConstants[column] = Zigzag.decode(header.number(Topic.VALUE));
    return new long[] {lastConstants[column]};
  }

  private long[] readRanked(Form form, Group group, int column) {
    Ranking ranking = header.choice(Topic.RANKING, Ranking.values());
    if (!ranking.usesAlphabet()) {
      long[] symbols = readSymbols(form, group, column);
      if (ranking == Ranking.SIGNED) {
        for (int i = 0; i < symbols.length; i++) {
          symbols[i] = Zigzag.decode(symbols[i]);
        }
      }
      return symbols;
    }
    boolean counted = ranking == Ranking.LEAST_COUNTED;
    int maxLetters = counted ? CountQueue.MAX_LETTERS : Alphabet.MAX_LETTERS;
    Alphabet alphabet = Alphabet.read(header, Math.min(maxLetters, group.size));
    int[] headStarts = new int[counted ? alphabet.size() : 0];
    for (int letter = 0; letter < headStarts.length; letter++) {
      headStarts[letter] = header.number(Topic.HEAD_START, CountQueue.MAX_HEAD_START);
    }
    long[] symbols = readSymbols(form, group, column);
    alphabet.restore(symbols, ranking, headStarts);
    return symbols;
  }

  private long[] readSymbols(Form form, Group group, int column) {
    return form == Form.PACKED
        ? readPacked(group.size, header.number(Topic.LENGTH, Long.SIZE))
        : readModelled(group, Context.read(header, column));
  }

  private long[] readPacked(int size, int width) {
    long[] symbols = new long[size];
    for (int i = 0; i < size; i++) {
      symbols[i] = in.raw(width);
    }
    return symbols;
  }

  private long[] readModelled(Group group, Context context) {
    long[] symbols = new long[group.size];
    model.reset();
    int history = 0;
    for (int i = 0; i < symbols.length; i++) {
      long symbol = model.read(in, context.select(history, group, i));
      symbols[i] = symbol;
      history = context.remember(history, symbol);
    }
    return symbols;
  }

  private long[] readZstd(int size) {
    byte[] frame = new byte[header.number(Topic.LENGTH, in.bytesLeft())];
    for (int i = 0; i < frame.length; i++) {
      frame[i] = (byte) in.raw(Byte.SIZE);
    }
    return ZstdColumn.decompress(frame, size);
  }
}
