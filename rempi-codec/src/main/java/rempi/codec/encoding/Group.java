package rempi.codec.encoding;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Column;
import rempi.codec.event.Rows;

/**
 * The rows of a block that share a head, as columns. The encoder and the decoder each have their
 * own kind, so that whatever predicts one column from others is written once.
 */
abstract class Group {

  final int size;
  final Column[] columns = new Column[Rows.COLUMNS];
  private int @Nullable [] sameSender;

  Group(int size) {
    this.size = size;
  }

  final long get(int column, int index) {
    return columns[column].get(index);
  }

  /** False only if the column is constant. */
  final boolean varies(int column) {
    return columns[column].varies();
  }

  /** A column of the block's row before this one, which may be in any group. */
  abstract long inPreviousRow(int column, int index);

  /** The latest earlier index with the same RESULT, or -1. */
  final int previousOfSender(int index) {
    if (sameSender == null) {
      sameSender = linkSenders();
    }
    return sameSender[index];
  }

  private int[] linkSenders() {
    Numbering senders = new Numbering();
    int[] links = new int[size];
    int[] latest = new int[16];
    for (int i = 0; i < size; i++) {
      int sender = senders.numberOf(get(Rows.RESULT, i));
      if (sender == latest.length) {
        latest = Arrays.copyOf(latest, 2 * sender);
      }
      links[i] = latest[sender] - 1;
      latest[sender] = i + 1;
    }
    return links;
  }
}
