package rempi.codec.encoding;

import rempi.codec.encoding.Context.Hint;
import rempi.codec.event.Rows;

/**
 * Finds a good plan for a column by encoding a sample in several ways: first each ranking, then
 * each context for the best ranking. Nothing here is part of the format.
 */
final class Planner {
  /** In a shorter column no context can repay its own description. */
  private static final int MIN_FOR_CONTEXT = 16;

  /** Two symbols of an alphabet this small fit in a context whole. */
  private static final int FEW_LETTERS = 16;

  private static final Context[] HISTORIES = {
    Context.NONE,
    Context.history(1, 1),
    Context.history(8, 1),
    Context.history(4, 2),
    Context.history(2, 4)
  };

  private final RangeEncoder out = new RangeEncoder();
  private final HeaderWriter header = new HeaderWriter(out);
  private final NumberModel model;
  private final Symbols symbols;

  Planner(Symbols symbols, NumberModel model) {
    this.symbols = symbols;
    this.model = model;
  }

  /** Plans the column that is loaded in the symbols. */
  Plan plan(SourceGroup group, int column) {
    boolean ranked = symbols.rank();
    Plan best = bestRanking(group, ranked);
    if (symbols.size() >= MIN_FOR_CONTEXT) {
      best = bestContext(group, column, best);
    }
    best = orPacked(symbols.direct(), best);
    return ranked ? orPacked(Ranking.LETTER, best) : best;
  }

  /** The true size of the symbols under a plan, where {@link Plan#bits} is an estimate. */
  long measure(Plan plan, Group group) {
    return price(plan, group, Sample.whole(symbols.size()), Long.MAX_VALUE);
  }

  /** About how many bits a column would take under a reference, without loading it. */
  long estimate(Group group, int column, Reference reference) {
    Sample sample = Sample.of(group.size);
    Context context = Context.history(1, 1);
    restart();
    reference.write(header);
    long learning = 0;
    int history = 0;
    for (int stretch = 0; stretch < sample.stretches(); stretch++) {
      for (int i = sample.start(stretch); i < sample.start(stretch) + sample.length(); i++) {
        long symbol = Zigzag.encode(reference.residue(group, column, i));
        model.write(out, history, symbol);
        history = context.remember(history, symbol);
      }
      if (stretch < learningStretches(sample)) {
        learning = out.bits();
      }
    }
    return extrapolate(sample, group.size, learning);
  }

  private Plan bestRanking(Group group, boolean ranked) {
    Plan best = new Plan(Form.MODELLED, symbols.direct(), Context.NONE, Long.MAX_VALUE);
    if (!ranked) {
      return better(best, symbols.direct(), Context.NONE, group);
    }
    boolean few = symbols.letterCount() <= FEW_LETTERS && symbols.size() >= 16 * MIN_FOR_CONTEXT;
    Context context = few ? HISTORIES[3] : Context.NONE;
    if (symbols.keepsRounds()) {
      Context cycle = new Context(0, 0, Hint.CYCLE, symbols.letterCount());
      best = better(best, Ranking.LEAST_COUNTED, cycle, group);
    }
    best = better(best, symbols.byRecency(), context, group);
    best = better(best, Ranking.LETTER, few ? context : HISTORIES[2], group);
    return better(best, symbols.direct(), Context.NONE, group);
  }

  private Plan bestContext(SourceGroup group, int column, Plan start) {
    Plan best = start;
    Ranking ranking = start.ranking();
    for (Context context : HISTORIES) {
      if (!context.sameAs(start.context())) {
        best = better(best, ranking, context, group);
      }
    }
    if (ranking == Ranking.LEAST_COUNTED && symbols.letterCount() <= FEW_LETTERS) {
      best = better(best, ranking, new Context(2, 2, Hint.CYCLE, symbols.letterCount()), group);
    }
    // A hint tells which value comes, and a place in a queue would hide that.
    Ranking hinted = symbols.letterCount() > 0 ? Ranking.LETTER : ranking;
    for (int sibling = 1; sibling < column; sibling++) {
      if (group.informs(sibling, column)) {
        best = better(best, hinted, new Context(0, 0, Hint.SIBLING, sibling), group);
        if (sibling >= Rows.RESULT) {
          best = better(best, hinted, new Context(0, 0, Hint.SIBLING_BEFORE, sibling), group);
          best = better(best, hinted, new Context(1, 1, Hint.SIBLING_RISES, sibling), group);
        }
      }
    }
    return best;
  }

  private Plan better(Plan best, Ranking ranking, Context context, Group group) {
    Plan plan = new Plan(Form.MODELLED, ranking, context, 0);
    long bits = price(plan, group, Sample.of(symbols.size()), best.bits());
    return bits < best.bits() ? new Plan(Form.MODELLED, ranking, context, bits) : best;
  }

  /** Packing is several times faster, so it wins when it is nearly as small. */
  private Plan orPacked(Ranking ranking, Plan best) {
    restart();
    new Plan(Form.PACKED, ranking, Context.NONE, 0).describe(symbols, header);
    long bits = out.bits() + (long) symbols.size() * symbols.width(ranking);
    long allowance = best.form() == Form.PACKED ? 0 : best.bits() / 64;
    return bits <= best.bits() + allowance
        ? new Plan(Form.PACKED, ranking, Context.NONE, bits)
        : best;
  }

  /** Gives up as soon as the plan is sure to take {@code limit} bits or more. */
  private long price(Plan plan, Group group, Sample sample, long limit) {
    restart();
    plan.describe(symbols, header);
    long learning = 0;
    long bits = 0;
    for (int stretch = 0; stretch < sample.stretches() && bits < limit; stretch++) {
      int start = sample.start(stretch);
      plan.write(symbols, group, start, start + sample.length(), model, out);
      if (stretch < learningStretches(sample)) {
        learning = out.bits();
      }
      bits = extrapolate(sample, symbols.size(), learning);
    }
    return bits;
  }

  /**
   * The first stretches pay for learning, once. The later ones stand for the rest of the column.
   */
  private long extrapolate(Sample sample, int size, long learning) {
    int later = (sample.stretches() - learningStretches(sample)) * sample.length();
    int unseen = size - sample.size();
    return out.bits() + (later == 0 ? 0 : (out.bits() - learning) * unseen / later);
  }

  private static int learningStretches(Sample sample) {
    return (sample.stretches() + 3) / 4;
  }

  private void restart() {
    out.reset();
    header.reset();
    model.reset();
  }
}
