package rempi.codec.file;

import java.util.Arrays;
import rempi.codec.encoding.ClockRuns;
import rempi.codec.encoding.Encoding;
import rempi.codec.encoding.RowCodec;
import rempi.codec.event.Channel;
import rempi.codec.event.Rows;

/** Gathers one channel's rows, thread after thread, and writes them as a {@link Block}. */
final class BlockEncoder {
  private final Channel channel;
  private final Encoding encoding;
  private Payload.Writer index = new Payload.Writer();
  private Rows section = new Rows();
  private Rows block = new Rows();
  private Rows spare = new Rows();
  private int sections;
  private int lastThread;

  BlockEncoder(Channel channel, Encoding encoding) {
    this.channel = channel;
    this.encoding = encoding;
  }

  /** Where the current thread's rows go. */
  Rows section() {
    return section;
  }

  /** Threads must come in rising order. */
  void endSection(int thread) {
    if (section.size() == 0) {
      return;
    }
    if (arrangeIntoSpare()) {
      Rows arranged = spare;
      spare = section;
      section = arranged;
    }
    index.number(thread - lastThread).number(section.size());
    lastThread = thread;
    if (channel == Channel.LATE_MATCHES) {
      index.number(section.value(0));
    }
    if (sections++ == 0) {
      Rows first = section;
      section = block;
      block = first;
    } else {
      for (int row = 0; row < section.size(); row++) {
        block.add(section, row);
      }
    }
    section.clear();
  }

  /** Writes nothing if no thread had rows. Either way the next block begins. */
  void writeTo(Payload.Writer chunk, RowCodec codec) {
    if (sections > 0) {
      chunk.number(channel.ordinal()).number(sections).append(index).bytes(codec.encode(block));
      index = new Payload.Writer();
      sections = 0;
      lastThread = 0;
      // So that a rank with one thread fills the same memory again.
      Rows used = block;
      block = section;
      section = used;
      section.clear();
    }
  }

  /** Returns false if the section is in its final form as it is. */
  private boolean arrangeIntoSpare() {
    if (channel == Channel.OUTCOMES) {
      return ClockRuns.fold(section, encoding, spare) == spare;
    }
    if (channel != Channel.LATE_MATCHES || isSortedByPostNumber()) {
      return false;
    }
    long[] numbers = new long[section.size()];
    for (int row = 0; row < numbers.length; row++) {
      numbers[row] = section.value(row);
    }
    Arrays.sort(numbers);
    int[] rowAt = new int[numbers.length];
    for (int row = 0; row < numbers.length; row++) {
      // A receive matches once, so no number stands twice.
      rowAt[Arrays.binarySearch(numbers, section.value(row))] = row;
    }
    spare.select(section, rowAt, 0, rowAt.length);
    return true;
  }

  private boolean isSortedByPostNumber() {
    for (int row = 1; row < section.size(); row++) {
      if (section.value(row) < section.value(row - 1)) {
        return false;
      }
    }
    return true;
  }
}
