package rempi.codec.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.event.Rows;

/** Rows for tests, and ways to compare them. */
final class Tables {
  static final int ANY = -2;
  static final int RECEIVE = Head.of(Kind.MATCH, 1, 1);

  private static final long[] EXTREMES = {
    0, -1, 126, 127, 128, Integer.MIN_VALUE, Integer.MAX_VALUE, Long.MIN_VALUE, Long.MAX_VALUE
  };

  private Tables() {}

  /** Rows whose columns each have one of the shapes that the encoder looks for, or none. */
  static Rows shaped(long seed, int size) {
    Random random = new Random(seed);
    int[] heads = new int[new int[] {1, 1, 2, 5, 400}[random.nextInt(5)]];
    for (int i = 0; i < heads.length; i++) {
      Kind kind = Kind.of(random.nextInt(Kind.values().length));
      heads[i] = Head.of(kind, random.nextInt(256), random.nextInt(Head.MAX_SITE + 1));
    }
    long[][] columns = new long[8][];
    for (int column = 0; column < columns.length; column++) {
      columns[column] = column(random, size, columns, column);
    }
    Rows rows = new Rows();
    for (int i = 0; i < size; i++) {
      rows.add(
          heads[Math.floorMod(columns[0][i], heads.length)],
          (int) columns[1][i],
          (int) columns[2][i],
          (int) columns[3][i],
          (int) columns[4][i],
          (int) columns[5][i],
          (int) columns[6][i],
          columns[7][i]);
    }
    return rows;
  }

  private static long[] column(Random random, int size, long[][] earlier, int column) {
    long[] values = new long[size];
    long[] other = column == 0 ? values : earlier[random.nextInt(column)];
    long base = random.nextBoolean() ? 0 : EXTREMES[random.nextInt(EXTREMES.length)];
    int letters = 1 + random.nextInt(1 << random.nextInt(11));
    int shape = random.nextInt(14);
    IntUnaryOperator rounds = rounds(letters, random);
    for (int i = 0; i < size; i++) {
      long before = i == 0 ? 0 : values[i - 1];
      values[i] =
          switch (shape) {
            case 0 -> random.nextLong();
            case 1 -> EXTREMES[random.nextInt(EXTREMES.length)];
            case 2 -> base + random.nextInt(letters);
            case 3 -> base + i / letters;
            case 4 -> before + random.nextInt(letters);
            case 5 -> random.nextInt(8) == 0 ? base + random.nextInt(letters) : before;
            case 6 -> i < letters ? random.nextInt() : values[i - letters];
            case 7 -> base + rounds.applyAsInt(i);
            case 8 -> base + other[i];
            case 9 -> other[i] * other[i] % 1009;
            case 10 -> i == 0 ? base : other[i - 1];
            case 11 -> i > 0 && other[i] > other[i - 1] ? 1 : 0;
            default -> base;
          };
    }
    return values;
  }

  /**
   * Every sender once a round, in a new order each time. To be asked for one index after another.
   */
  static IntUnaryOperator rounds(int senders, Random random) {
    List<Integer> order = new ArrayList<>();
    return index -> {
      if (order.isEmpty() || index % senders == 0) {
        order.clear();
        order.addAll(shuffled(senders, random));
      }
      return order.get(index % senders);
    };
  }

  static List<Integer> shuffled(int senders, Random random) {
    List<Integer> order = new ArrayList<>();
    for (int sender = 1; sender <= senders; sender++) {
      order.add(sender);
    }
    Collections.shuffle(order, random);
    return order;
  }

  static Rows receives(int size, IntUnaryOperator senderAt) {
    Rows rows = new Rows();
    for (int i = 0; i < size; i++) {
      rows.add(RECEIVE, 0, ANY, 7, 0, senderAt.applyAsInt(i), 7, 0);
    }
    return rows;
  }

  /** Each row's head and fields, one row after another. */
  static long[] cells(Rows rows) {
    long[] cells = new long[rows.size() * Rows.COLUMNS];
    int at = 0;
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < Rows.COLUMNS; column++) {
        cells[at++] = rows.column(column).get(row);
      }
    }
    return cells;
  }

  /** Encodes, checks that the block decodes to the same rows, and returns it. */
  static byte[] roundTrip(RowCodec codec, Rows rows) {
    byte[] block = codec.encode(rows);
    assertThat(cells(RowCodec.decode(block, 0, block.length, rows.size()))).isEqualTo(cells(rows));
    return block;
  }
}
