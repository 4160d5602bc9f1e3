package rempi.core.traffic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TalliesTest {
  @Test
  void loseNoMessageBetweenCacheAndMap() {
    Random random = new Random(1);
    Tallies tallies = new Tallies();
    Map<Long, Integer> expected = new HashMap<>();
    Transfer transfer = new Transfer();
    for (int message = 0; message < 100_000; message++) {
      transfer.comm = random.nextInt(3) - 1;
      transfer.peer = random.nextInt(20);
      transfer.tag = random.nextInt(200);
      int count =
          expected.merge(Tally.key(transfer.comm, transfer.peer, transfer.tag), 1, Integer::sum);
      assertThat(tallies.add(transfer, 1)).isEqualTo(count);
    }

    Map<Long, Integer> listed = new HashMap<>();
    tallies.all().forEach(tally -> assertThat(listed.put(tally.key(), tally.messages())).isNull());
    assertThat(listed).isEqualTo(expected);
  }
}
