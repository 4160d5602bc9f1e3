package rempi.codec.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The fast queues against the lists that docs/compression.md defines them by. */
class QueuesTest {
  @Property(seed = "1", tries = 25)
  void aUsedLetterGoesToTheBack(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 1500) int size) {
    Random random = new Random(seed);
    List<Integer> list = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    RecencyQueue encoder = new RecencyQueue(size);
    RecencyList decoder = new RecencyList(size);
    for (int use = 0; use < 8 * size + 600; use++) {
      int place = random.nextInt(1 + random.nextInt(size));
      int letter = list.remove(place);
      list.add(letter);
      assertThat(encoder.useLetter(letter)).isEqualTo(place);
      assertThat(decoder.usePlace(place)).isEqualTo(letter);
    }
  }

  @Property(seed = "2", tries = 25)
  void aUsedLetterGoesBehindThoseUsedNoMoreOften(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = CountQueue.MAX_LETTERS) int size) {
    Random random = new Random(seed);
    int[] counts = random.ints(size, 0, CountQueue.MAX_HEAD_START + 1).toArray();
    List<Integer> list = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    CountQueue encoder = new CountQueue(counts);
    CountQueue decoder = new CountQueue(counts);
    for (int use = 0; use < 1000; use++) {
      list.sort(Comparator.comparingInt(letter -> counts[letter]));
      int place = random.nextInt(size);
      int letter = list.remove(place);
      list.add(letter);
      counts[letter]++;
      assertThat(encoder.useLetter(letter)).isEqualTo(place);
      assertThat(decoder.usePlace(place)).isEqualTo(letter);
    }
  }
}
