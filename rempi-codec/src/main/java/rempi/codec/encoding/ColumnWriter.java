package rempi.codec.encoding;

import java.util.Arrays;
import rempi.codec.event.Rows;

/** Chooses each column's reference and form, and writes it. {@link ColumnReader} is its twin. */
final class ColumnWriter {
  /** A column that takes fewer bits than this cannot repay loading zstd's native library. */
  private static final long MIN_BITS_FOR_ZSTD = 8 * 1024;

  /** A repeat that would take this many bits to encode is no accident. */
  private static final long MIN_BITS_IN_REPEAT = 48;

  private final RangeEncoder out;
  private final boolean zstd;
  private final HeaderWriter header;
  private final NumberModel model = new NumberModel();
  private final Symbols symbols = new Symbols();
  private final Planner planner = new Planner(symbols, model);
  private final long[] lastConstants = new long[Rows.COLUMNS];
  private final Reference[] lastReferences = new Reference[Rows.COLUMNS];

  ColumnWriter(RangeEncoder out, boolean zstd) {
    this.out = out;
    this.zstd = zstd;
    header = new HeaderWriter(out);
  }

  void startBlock() {
    header.reset();
    Arrays.fill(lastConstants, 0);
    Arrays.fill(lastReferences, Reference.NONE);
  }

  void write(SourceGroup group, int column) {
    header.startColumn(column);
    if (group.varies(column)) {
      writeVarying(group, column);
    } else {
      writeUnvarying(group, column);
    }
  }

  private void writeUnvarying(SourceGroup group, int column) {
    long value = group.get(column, 0);
    if (group.size == 1 && !group.isWholeBlock()) {
      // A site that is called once still has a position just after the previous row's.
      long step = value - group.inPreviousRow(column, 0);
      if (Zigzag.width(step) + 2 < Zigzag.width(value) && value != lastConstants[column]) {
        writeConstant(group, column, new Reference(Reference.Source.PREVIOUS_ROW, column), step);
        return;
      }
    }
    writeConstant(group, column, Reference.NONE, value);
  }

  private void writeVarying(SourceGroup group, int column) {
    symbols.load(group, column, Reference.NONE);
    Repeat repeat = Repeat.atEndOf(symbols.residues(), group.size);
    Reference reference = ReferenceSearch.best(group, column, repeat);
    if (reference.source() != Reference.Source.NONE) {
      long bits = planner.estimate(group, column, reference);
      boolean periodic = repeat.lag() > 1 && repeat.isPeriodOf(group.size);
      // Ranking the plain values takes a pass over them, so spare it where little is left to win.
      if (bits > group.size / 64 + 64 || periodic) {
        Plan plain = planner.plan(group, column);
        // A sample can miss the one surprise in each long period.
        if (plain.bits() <= bits && (!periodic || planner.measure(plain, group) <= bits)) {
          writeSymbols(group, Reference.NONE, plain, repeat);
          return;
        }
      }
      symbols.load(group, column, reference);
    }
    if (symbols.isConstant()) {
      writeConstant(group, column, reference, symbols.residues()[0]);
    } else {
      writeSymbols(group, reference, planner.plan(group, column), repeat);
      hideIfLinked(group, column, reference);
    }
  }

  private void writeConstant(SourceGroup group, int column, Reference reference, long residue) {
    hideIfLinked(group, column, reference);
    if (residue == lastConstants[column] && reference.sameAs(lastReferences[column])) {
      header.choice(Topic.FORM, Form.AS_BEFORE);
      return;
    }
    header.choice(Topic.FORM, Form.CONSTANT);
    reference.write(header);
    header.number(Topic.VALUE, Zigzag.encode(residue));
    lastConstants[column] = residue;
    lastReferences[column] = reference;
  }

  private void writeSymbols(Group group, Reference reference, Plan plan, Repeat repeat) {
    if (suitsZstd(plan, repeat) && ZstdFrames.isAvailable()) {
      byte[] frame = ZstdColumn.compress(symbols.residues(), group.size);
      long bits = 8L * frame.length;
      if (bits < plan.bits() && bits < planner.measure(plan, group)) {
        header.choice(Topic.FORM, Form.ZSTD);
        reference.write(header);
        header.number(Topic.LENGTH, frame.length);
        for (byte part : frame) {
          out.raw(part, Byte.SIZE);
        }
        return;
      }
    }
    header.choice(Topic.FORM, plan.form());
    reference.write(header);
    plan.describe(symbols, header);
    model.reset();
    plan.write(symbols, group, 0, group.size, model, out);
  }

  private boolean suitsZstd(Plan plan, Repeat repeat) {
    return zstd
        && plan.bits() >= MIN_BITS_FOR_ZSTD
        && repeat.length() * plan.bits() / symbols.size() >= MIN_BITS_IN_REPEAT;
  }

  private static void hideIfLinked(SourceGroup group, int column, Reference reference) {
    if (reference.source() == Reference.Source.PREVIOUS_ROW) {
      group.hide(column);
    }
  }
}
