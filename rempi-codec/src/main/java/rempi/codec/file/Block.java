package rempi.codec.file;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.DamageException;
import rempi.codec.event.Rows;

/** Where a chunk keeps one channel's rows, and whose they are. Decoded only on demand. */
final class Block {
  /**
   * One thread's rows in a block.
   *
   * @param oldest the lowest post number among late matches
   */
  record Section(Block block, int thread, int from, int to, long oldest) {}

  final int chunk;
  final Channel channel;
  final List<Section> sections = new ArrayList<>();
  final int rowCount;
  final int offset;
  final int length;

  /** Shared by the threads that are reading it, and gone soon after the last has moved on. */
  WeakReference<@Nullable Rows> decoded = new WeakReference<>(null);

  Block(int chunk, Payload.Reader payload) {
    this.chunk = chunk;
    channel = Channel.values()[payload.numberUpTo(Channel.values().length - 1)];
    int rows = 0;
    int thread = 0;
    for (int left = payload.numberUpTo(Rows.MAX); left > 0; left--) {
      thread += payload.numberUpTo(Integer.MAX_VALUE - thread);
      int from = rows;
      rows += payload.numberUpTo(Rows.MAX - rows);
      if (rows == from) {
        throw new DamageException("a chunk has an empty section");
      }
      long oldest = channel == Channel.LATE_MATCHES ? payload.number() : 0;
      sections.add(new Section(this, thread, from, rows, oldest));
    }
    rowCount = rows;
    offset = payload.skipBytes();
    length = payload.offset() - offset;
  }
}
