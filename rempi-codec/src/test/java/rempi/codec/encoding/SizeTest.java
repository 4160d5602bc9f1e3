package rempi.codec.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static rempi.codec.encoding.Tables.ANY;
import static rempi.codec.encoding.Tables.RECEIVE;

import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/** Each bound is what the rows' randomness is worth, and a little. None relies on zstd. */
class SizeTest {
  private static final int FULL = 65_536;

  private final Random random = new Random(1);
  private final Rows rows = new Rows();

  @Test
  void oneReceiveTakesAFewBytes() {
    assertThat(bytes(Tables.receives(1, i -> 3))).isLessThanOrEqualTo(12);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 7, 63, 4096})
  void sendersInRankOrderAreFree(int senders) {
    assertThat(bitsPerRow(Tables.receives(FULL, i -> i % senders))).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 7, 63})
  void anyOrderThatNeverVariesIsFree(int senders) {
    List<Integer> order = Tables.shuffled(senders, random);
    assertThat(bitsPerRow(Tables.receives(FULL, i -> order.get(i % senders)))).isLessThan(0.01);
  }

  @Test
  void aPeriodInWhichSendersRepeatIsFree() {
    int[] period = random.ints(50, 0, 3).toArray();
    assertThat(bitsPerRow(Tables.receives(FULL, i -> period[i % 50]))).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 7, 63, 4096})
  void randomSendersCostTheirEntropy(int senders) {
    Rows receives = Tables.receives(FULL, i -> 1 + random.nextInt(senders));
    assertThat(bitsPerRow(receives)).isLessThan(1.02 * log2(senders));
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3})
  void roundsCostTheirPermutationsWhereverTheBlockStarts(int start) {
    IntUnaryOperator rounds = Tables.rounds(4, random);
    Rows receives = Tables.receives(FULL, i -> rounds.applyAsInt(start + i));
    assertThat(bitsPerRow(receives)).isLessThan(1.02 * log2(24) / 4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 63, 1000})
  void aTagThatCountsIterationsIsFree(int perIteration) {
    for (int i = 0; i < FULL; i++) {
      rows.add(RECEIVE, 0, ANY, i / perIteration, 0, 1, i / perIteration, 0);
    }
    assertThat(bitsPerRow(rows)).isLessThan(0.01);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aTagThatDependsOnTheSenderIsFree(int step) {
    int[] tags = random.ints(8, 0, 1 << 20).toArray();
    for (int i = 0; i < FULL; i++) {
      int sender = random.nextInt(8);
      tags[sender] += step;
      rows.add(RECEIVE, 0, ANY, ANY, 0, sender, tags[sender], 0);
    }
    assertThat(bitsPerRow(rows)).isLessThan(3.05);
  }

  @Test
  void aReceiveAfterAProbeIsFree() {
    for (int i = 0; i < FULL / 2; i++) {
      int sender = random.nextInt(16);
      rows.add(Head.of(Kind.MATCH, 2, 2), 0, ANY, 7, 0, sender, 7, 0);
      rows.add(RECEIVE, 0, sender, ANY, 0, sender, 7, 0);
    }
    assertThat(bitsPerRow(rows)).isLessThan(2.03);
  }

  @Test
  void postNumbersAreFree() {
    for (int i = 0; i < FULL; i++) {
      rows.add(Head.of(Kind.LATE_MATCH, 3, 4), 0, ANY, 7, 0, random.nextInt(4), 7, 900_000 + i);
    }
    assertThat(bitsPerRow(rows)).isLessThan(2.02);
  }

  @Test
  void checksCostLittleMoreThanTheirHashes() {
    for (int call = 1; call <= 256; call++) {
      boolean receives = call % 2 == 1;
      int head = Head.of(Kind.CALL, receives ? 1 : 2, receives ? 1 : 2);
      rows.add(head, 0, receives ? ANY : 3, 7, 1, 0, 5, 2L * call - 1);
      if (receives) {
        rows.add(Head.of(Kind.DATA, 0, 0), 0, 0, 0, 0, 0, random.nextInt(1 << 16), 2L * call);
      }
    }
    for (int i = 10; i < 18; i++) {
      int head = Head.of(Kind.CHECKPOINT, 0, 0);
      rows.add(head, 0, 0, 0, 4 << i, random.nextInt(), random.nextInt(), 1L << i);
    }
    assertThat(bytes(rows)).isLessThan(128 * 2 + 8 * 8 + 130);
  }

  @Test
  void seedsCostTheirSizeAndClocksTheirSteps() {
    long now = 1_700_000_000_000_000L;
    for (int i = 0; i < 1000; i++) {
      now += random.nextInt(256);
      rows.add(Head.of(Kind.VALUE, 1, 1), 0, 0, 0, 0, 0, 0, random.nextLong());
      rows.add(Head.of(Kind.VALUE, 2, 2), 0, 0, 0, 0, 0, 0, now);
    }
    assertThat(bytes(rows)).isLessThan(1000 * (8 + 1) + 120);
  }

  @Test
  void zstdFindsLongRepeatsThatHaveNoPeriod() {
    Rows phrases = phrases(random);
    byte[] block = Tables.roundTrip(new RowCodec(Encoding.ORDER, true), phrases);
    assertThat(block.length).isLessThan(bytes(phrases) / 4);
  }

  /** Twenty stretches of 200 random senders, which recur in random order. */
  static Rows phrases(Random random) {
    int[] senders = random.ints(20 * 200, 0, 16).toArray();
    int[] picks = random.ints(300, 0, 20).toArray();
    return Tables.receives(300 * 200, i -> senders[picks[i / 200] * 200 + i % 200]);
  }

  private static int bytes(Rows rows) {
    return Tables.roundTrip(new RowCodec(Encoding.ORDER, false), rows).length;
  }

  private static double bitsPerRow(Rows rows) {
    return 8.0 * bytes(rows) / rows.size();
  }

  private static double log2(int number) {
    return Math.log(number) / Math.log(2);
  }
}
