package rempi.bench.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;

class BaselinesTest {
  private final Random random = new Random(1);

  @Test
  void equalRowsMergeUnlessTheyArePosts() {
    Event miss = new Event(Event.Type.MISS, 1, 5, 0, 0, 0, false);
    Event post = new Event(Event.Type.POSTED_RECEIVE, 1, 1, 3, 0, 0, false);
    assertThat(RempiRows.plainSize(List.of(post, post, miss, miss, miss))).isEqualTo(3 * 32);
  }

  @Test
  void theEditMovesAsFewAsPossible() {
    assertThat(Edit.shortest(List.of("b", "c", "d", "a"), Comparator.<String>naturalOrder()))
        .isEqualTo(new Edit(List.of(0), List.of(3)));
    assertThat(Edit.shortest(List.of(5, 1, 2, 7, 3, 4, 6), Comparator.<Integer>naturalOrder()))
        .isEqualTo(new Edit(List.of(4, 6), List.of(-4, -3)));
  }

  @Test
  void clockDeltaPaysOnlyForLeavingClockOrder() {
    long inOrder = RempiClockDelta.deflatedSize(receives(i -> i));
    long shuffled = RempiClockDelta.deflatedSize(receives(i -> random.nextInt(10_000)));
    assertThat(inOrder).isLessThan(300);
    assertThat(shuffled).isGreaterThan(10_000);
  }

  @Test
  void theIdealLengthOfRandomSendersIsTheirEntropy() {
    assertThat(IdealLength.bits(random.ints(10_000, 0, 8).boxed().toList()) / 10_000)
        .isBetween(2.99, 3.02);
  }

  private List<Event> receives(IntUnaryOperator clockAt) {
    List<Event> events = new ArrayList<>();
    for (int i = 0; i < 10_000; i++) {
      events.add(
          new Event(
              Event.Type.COMPLETED_RECEIVE,
              1,
              1,
              random.nextInt(8),
              clockAt.applyAsInt(i),
              0,
              false));
    }
    return events;
  }
}
