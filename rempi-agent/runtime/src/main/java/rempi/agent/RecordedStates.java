package rempi.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import rempi.core.rank.RankThread;
import rempi.core.status.RankState;
import rempi.core.values.Source;

/** Gives the program the state vector, as recorded values. */
final class RecordedStates implements Supplier<List<String>> {
  private static final int BITS = 3;
  private static final int PER_VALUE = Long.SIZE / BITS;

  private final RankThreads threads;

  RecordedStates(RankThreads threads) {
    this.threads = threads;
  }

  @Override
  public List<String> get() {
    RankThread thread = threads.current();
    List<RankState> actual = (thread == null ? threads.rank(0) : thread.rank()).states();
    List<String> names = new ArrayList<>();
    for (int first = 0; first < actual.size(); first += PER_VALUE) {
      int count = Math.min(PER_VALUE, actual.size() - first);
      long packed = 0;
      for (int i = 0; i < count; i++) {
        packed |= (long) actual.get(first + i).ordinal() << (i * BITS);
      }
      packed =
          thread == null ? packed : thread.values().draws().read(Source.RANK_STATES, 0, packed);
      for (int i = 0; i < count; i++, packed >>>= BITS) {
        names.add(RankState.values()[(int) packed & ((1 << BITS) - 1)].name());
      }
    }
    return names;
  }
}
