package rempi.codec.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static rempi.codec.encoding.Tables.ANY;
import static rempi.codec.encoding.Tables.cells;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

class ClockRunsTest {
  /** Long random runs, each unlike the last in one part of its selector or cut off by a match. */
  @Property(seed = "1", tries = 100)
  void eachRunFoldsToItsEpochLine(
      @ForAll long seed, @ForAll @IntRange(min = 2, max = 40) int senders) {
    Random random = new Random(seed);
    Rows journal = new Rows();
    Rows expected = new Rows();
    int[] selector = {1, 0, ANY, 7};
    for (int run = 0; run < 5; run++) {
      int change = random.nextInt(selector.length + 1);
      if (change < selector.length) {
        selector[change]++;
      } else {
        journal.add(Tables.RECEIVE, 0, ANY, 7, 0, 1, 7, 3);
        expected.add(journal, journal.size() - 1);
      }
      appendRun(random, senders, selector, journal, expected);
    }
    long[] before = cells(journal);
    assertThat(cells(ClockRuns.fold(journal, Encoding.CLOCK_DELTA, new Rows())))
        .isEqualTo(cells(expected));
    assertThat(cells(journal)).isEqualTo(before);
  }

  private static void appendRun(
      Random random, int senders, int[] selector, Rows journal, Rows expected) {
    Map<Integer, Integer> counts = new TreeMap<>();
    Map<Integer, Long> clocks = new TreeMap<>();
    int first = journal.size();
    for (int i = 0; i < 1000; i++) {
      int sender = random.nextInt(senders);
      long clock = 9L * journal.size() + random.nextInt(9);
      int head = Head.of(Kind.CHAINED_MATCH, selector[0], random.nextInt(3));
      journal.add(head, selector[1], selector[2], selector[3], 0, sender, selector[3], clock);
      counts.merge(sender, 1, Integer::sum);
      clocks.put(sender, clock);
    }
    int head = Head.withKind(journal.head(first), Kind.EPOCH_SENDER);
    int left = counts.size();
    for (int sender : counts.keySet()) {
      int more = --left > 0 ? 1 : 0;
      expected.add(
          head,
          selector[1],
          selector[2],
          selector[3],
          counts.get(sender),
          sender,
          more,
          clocks.get(sender));
    }
  }

  @Property(seed = "2")
  void otherEncodingsKeepTheOrder(@ForAll boolean plain) {
    assertKeepsOrder(1000, randomSenders(7), plain ? Encoding.ROWS : Encoding.ORDER);
  }

  @Example
  void aShortRunKeepsItsOrder() {
    assertKeepsOrder(12, randomSenders(7), Encoding.CLOCK_DELTA);
  }

  @Property(seed = "3", tries = 30)
  void aPredictableRunKeepsItsOrder(@ForAll @IntRange(min = 1, max = 5000) int senders) {
    assertKeepsOrder(20_000, i -> i % senders, Encoding.CLOCK_DELTA);
  }

  @Property(seed = "4")
  void rowsWithoutChainedMatchesAreReturnedThemselves(@ForAll Encoding encoding) {
    Rows rows = Tables.receives(100, randomSenders(7));
    assertThat(ClockRuns.fold(rows, encoding, new Rows())).isSameAs(rows);
  }

  @Property(seed = "5", tries = 200)
  void noChainedMatchIsLeftInAnyRows(@ForAll long seed, @ForAll Encoding encoding) {
    Rows folded = ClockRuns.fold(Tables.shaped(seed, 300), encoding, new Rows());
    for (int row = 0; row < folded.size(); row++) {
      assertThat(folded.kind(row)).isNotEqualTo(Kind.CHAINED_MATCH);
    }
  }

  @Example
  void aRandomlyRoutedTokenTakesAFewBytesASender() {
    Rows run = chained(Tables.receives(50_000, randomSenders(7)));
    Rows line = ClockRuns.fold(run, Encoding.CLOCK_DELTA, new Rows());
    assertThat(Tables.roundTrip(new RowCodec(Encoding.CLOCK_DELTA, true), line))
        .hasSizeLessThan(64);
  }

  private static void assertKeepsOrder(int size, IntUnaryOperator senderAt, Encoding encoding) {
    Rows matches = Tables.receives(size, senderAt);
    assertThat(cells(ClockRuns.fold(chained(matches), encoding, new Rows())))
        .isEqualTo(cells(matches));
  }

  private static Rows chained(Rows matches) {
    Rows rows = new Rows();
    for (int i = 0; i < matches.size(); i++) {
      int head = Head.withKind(matches.head(i), Kind.CHAINED_MATCH);
      rows.add(head, 0, ANY, 7, 0, matches.result(i), 7, 16L * i);
    }
    return rows;
  }

  private static IntUnaryOperator randomSenders(int senders) {
    Random random = new Random(1);
    return i -> random.nextInt(senders);
  }
}
