package rempi.codec.file;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import rempi.codec.encoding.ClockRuns;
import rempi.codec.encoding.Encoding;
import rempi.codec.encoding.RowCodec;
import rempi.codec.event.Channel;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;
import rempi.codec.journal.Segment;

/** Turns journal segments into a chunk: a block per channel, with a section per thread. */
final class ChunkEncoder {
  private final Encoding encoding;
  private final RowCodec codec;
  private final Rows segmentRows = new Rows();

  ChunkEncoder(Header header) {
    encoding = header.encoding();
    codec = new RowCodec(encoding, header.zstd());
  }

  /**
   * Encodes segments, of which each thread's must be in order.
   *
   * @param last the segments that were being filled when the recording stopped
   */
  Frame encode(List<Segment> segments, List<Segment> last) {
    List<Map<Integer, Rows>> channels = new ArrayList<>();
    while (channels.size() < Channel.values().length) {
      channels.add(new TreeMap<>());
    }
    for (Segment segment : segments) {
      segmentRows.clear();
      segment.copyRowsTo(segmentRows);
      if (last.contains(segment)) {
        addCut(segment);
      }
      Rows[] sections = new Rows[channels.size()];
      for (int row = 0; row < segmentRows.size(); row++) {
        int channel = segmentRows.kind(row).channel().ordinal();
        if (sections[channel] == null) {
          sections[channel] = section(channels.get(channel), segment.thread());
        }
        sections[channel].add(segmentRows, row);
      }
    }
    Payload.Writer payload = new Payload.Writer();
    for (Channel channel : Channel.values()) {
      Map<Integer, Rows> sections = channels.get(channel.ordinal());
      if (!sections.isEmpty()) {
        writeBlock(channel, sections, payload.number(channel.ordinal()));
      }
    }
    return new Frame(Frame.CHUNK, payload.toBytes());
  }

  private void addCut(Segment segment) {
    int size = segmentRows.size();
    if (segment.position() > 0 && (size == 0 || segmentRows.kind(size - 1) != Kind.END)) {
      long hashes = segment.hashes();
      int head = Head.of(Kind.CUT, 0, 0);
      segmentRows.add(head, 0, 0, 0, 0, (int) (hashes >>> 32), (int) hashes, segment.position());
    }
  }

  private static Rows section(Map<Integer, Rows> sections, int thread) {
    Rows section = sections.get(thread);
    if (section == null) {
      section = new Rows();
      sections.put(thread, section);
    }
    return section;
  }

  private void writeBlock(Channel channel, Map<Integer, Rows> sections, Payload.Writer payload) {
    Rows block = new Rows();
    int lastThread = 0;
    payload.number(sections.size());
    for (Map.Entry<Integer, Rows> section : sections.entrySet()) {
      Rows rows = arrange(channel, section.getValue());
      payload.number(section.getKey() - lastThread).number(rows.size());
      lastThread = section.getKey();
      if (channel == Channel.LATE_MATCHES) {
        payload.number(rows.value(0));
      }
      if (sections.size() == 1) {
        block = rows;
      } else {
        for (int row = 0; row < rows.size(); row++) {
          block.add(rows, row);
        }
      }
    }
    payload.bytes(codec.encode(block));
  }

  private Rows arrange(Channel channel, Rows rows) {
    if (channel == Channel.OUTCOMES) {
      return ClockRuns.fold(rows, encoding);
    }
    return channel == Channel.LATE_MATCHES ? sortedByPostNumber(rows) : rows;
  }

  private static Rows sortedByPostNumber(Rows matches) {
    long[] numbers = new long[matches.size()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = matches.value(row);
    }
    Arrays.sort(numbers);
    int[] rowAt = new int[numbers.length];
    for (int row = 0; row < numbers.length; row++) {
      // A receive matches once, so no number stands twice.
      rowAt[Arrays.binarySearch(numbers, matches.value(row))] = row;
    }
    Rows sorted = new Rows(numbers.length);
    for (int row : rowAt) {
      sorted.add(matches, row);
    }
    return sorted;
  }
}
