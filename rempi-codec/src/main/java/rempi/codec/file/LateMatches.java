package rempi.codec.file;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * Finds what a posted receive matched, however many chunks later that was. Each chunk's matches are
 * sorted, so this merges them, and opens a chunk only when its oldest match is due.
 */
public final class LateMatches {
  private final RankFile file;
  private final List<Block.Section> unopened;
  private final PriorityQueue<Cursor> open =
      new PriorityQueue<>(Comparator.comparingLong(Cursor::value));

  LateMatches(RankFile file, List<Block.Section> sections) {
    this.file = file;
    unopened = new ArrayList<>(sections);
    unopened.sort(Comparator.comparingLong(Block.Section::oldest).reversed());
  }

  /**
   * The first match whose post number is at least this one, valid until the next call. Numbers must
   * not fall from call to call.
   */
  public @Nullable Cursor from(long postNumber) {
    while (true) {
      Cursor first = open.peek();
      if (first != null && first.value() < postNumber) {
        open.remove().advance();
        offer(first);
      } else if (!unopened.isEmpty()
          && (first == null || unopened.get(unopened.size() - 1).oldest() < first.value())) {
        offer(new Cursor(file, List.of(unopened.remove(unopened.size() - 1))));
      } else {
        return first;
      }
    }
  }

  private void offer(Cursor cursor) {
    if (cursor.hasRow()) {
      open.add(cursor);
    }
  }
}
