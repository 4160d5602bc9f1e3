package rempi.codec.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import rempi.codec.encoding.RowCodec;
import rempi.codec.event.Channel;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;
import rempi.codec.journal.Segment;

/** Turns journal segments into a chunk: a block per channel, with a section per thread. */
final class ChunkEncoder {
  private final RowCodec codec;
  private final long[] cells = new long[Segment.MAX_ROWS * Rows.COLUMNS];
  private final List<BlockEncoder> blocks = new ArrayList<>();

  ChunkEncoder(Header header) {
    codec = new RowCodec(header.encoding(), header.zstd());
    for (Channel channel : Channel.values()) {
      blocks.add(new BlockEncoder(channel, header.encoding()));
    }
  }

  /**
   * Encodes segments, of which each thread's must be in order.
   *
   * @param last by thread, the segment that was being filled when the recording stopped
   */
  Frame encode(List<Segment> segments, Map<Integer, Segment> last) {

    for (Map.Entry<Integer, List<Segment>> thread : byThread(segments).entrySet()) {

      for (Segment segment : thread.getValue()) {
        deal(segment.copyRowsTo(cells));
        if (segment == last.get(thread.getKey())) {
          addCut(segment, section(Channel.CHECKS));
        }
      }
      for (BlockEncoder block : blocks) {
        block.endSection(thread.getKey());
      }
    }
    Payload.Writer payload = new Payload.Writer();
    for (BlockEncoder block : blocks) {
      block.writeTo(payload, codec);
    }
    return new Frame(Frame.CHUNK, payload.toBytes());
  }

  /** Adds the rows in the cells to their channels, as many at once as go to the same. */
  private void deal(int count) {
    for (int from = 0, to; from < count; from = to) {
      Channel channel = channelOf(from);
      for (to = from + 1; to < count && channelOf(to) == channel; ) {
        to++;
      }
      section(channel).addAll(cells, from, to);
    }
  }

  private Channel channelOf(int row) {
    return Head.kind((int) cells[row * Rows.COLUMNS + Rows.HEAD]).channel();
  }

  private Rows section(Channel channel) {
    return blocks.get(channel.ordinal()).section();
  }

  private static Map<Integer, List<Segment>> byThread(List<Segment> segments) {
    Map<Integer, List<Segment>> byThread = new TreeMap<>();
    for (Segment segment : segments) {
      List<Segment> own = byThread.getOrDefault(segment.thread(), new ArrayList<>());
      own.add(segment);
      byThread.put(segment.thread(), own);
    }
    return byThread;
  }

  private static void addCut(Segment segment, Rows checks) {
    int size = checks.size();
    if (segment.position() > 0 && (size == 0 || checks.kind(size - 1) != Kind.END)) {
      long hashes = segment.hashes();
      int head = Head.of(Kind.CUT, 0, 0);
      checks.add(head, 0, 0, 0, 0, (int) (hashes >>> 32), (int) hashes, segment.position());
    }
  }
}
