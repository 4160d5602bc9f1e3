package rempi.codec.encoding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import rempi.codec.event.DamageException;
import rempi.codec.event.Rows;

class RowCodecTest {
  @Property(seed = "1", tries = 1500)
  void anyRowsSurviveEachEncoding(
      @ForAll long seed,
      @ForAll @IntRange(max = 600) int size,
      @ForAll Encoding encoding,
      @ForAll boolean zstd) {
    byte[] block = Tables.roundTrip(new RowCodec(encoding, zstd), Tables.shaped(seed, size));
    assertThat(block.length).isLessThanOrEqualTo(1 + size * PlainRows.ROW_BYTES);
  }

  @Property(seed = "2", tries = 80)
  void blocksThatAreOnlySampledSurvive(
      @ForAll long seed, @ForAll @IntRange(min = 2000, max = 20_000) int size) {
    Tables.roundTrip(new RowCodec(Encoding.ORDER, true), Tables.shaped(seed, size));
  }

  @Example
  void theLargestBlockSurvivesAndALargerOneIsRefused() {
    RowCodec codec = new RowCodec(Encoding.ORDER, false);
    Rows rows = Tables.receives(Rows.MAX, Tables.rounds(3, new Random(1)));
    byte[] block = codec.encode(rows);
    Rows decoded = RowCodec.decode(block, 0, block.length, Rows.MAX);
    int same = 0;
    while (same < Rows.MAX && decoded.result(same) == rows.result(same)) {
      same++;
    }
    assertThat(same).isEqualTo(Rows.MAX);
    rows.add(rows, 0);
    assertThatThrownBy(() -> codec.encode(rows)).isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "3", tries = 100)
  void aBlockDependsOnNoEarlierOne(@ForAll long seed, @ForAll @IntRange(max = 300) int size) {
    RowCodec used = new RowCodec(Encoding.ORDER, true);
    used.encode(Tables.shaped(~seed, 400));
    Rows rows = Tables.shaped(seed, size);
    assertThat(used.encode(rows)).isEqualTo(new RowCodec(Encoding.ORDER, true).encode(rows));
  }

  @Property(seed = "4", tries = 100)
  void bytesAroundABlockAreIgnored(
      @ForAll long seed, @ForAll Encoding encoding, @ForAll boolean zstd) {
    Rows rows = Tables.shaped(seed, 40);
    byte[] block = new RowCodec(encoding, zstd).encode(rows);
    byte[] file = new byte[block.length + 20];
    Arrays.fill(file, (byte) -1);
    System.arraycopy(block, 0, file, 9, block.length);
    assertThat(Tables.cells(RowCodec.decode(file, 9, block.length, rows.size())))
        .isEqualTo(Tables.cells(rows));
  }

  @Property(seed = "5", tries = 300)
  void damageGivesRowsOfValidKindsOrADamageException(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 200) int size,
      @ForAll Encoding encoding) {
    Random random = new Random(seed);
    byte[] block = new RowCodec(encoding, random.nextBoolean()).encode(Tables.shaped(seed, size));
    for (int round = 0; round < 100; round++) {
      decodeDamaged(mutate(block, random), round % 8 == 0 ? random.nextInt(2 * size) : size);
    }
  }

  @Example
  void damageInsideACompressedColumnIsCaughtToo() {
    Random random = new Random(6);
    Rows rows = SizeTest.phrases(random);
    byte[] block = new RowCodec(Encoding.ORDER, true).encode(rows);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      refused += decodeDamaged(mutate(block, random), rows.size()) ? 0 : 1;
    }
    assertThat(refused).isPositive();
  }

  @Property(seed = "7")
  void aRowCountThatNoBlockCanHaveIsDamage(@ForAll Encoding encoding) {
    byte[] block = new RowCodec(encoding, true).encode(Tables.receives(9, i -> i));
    assertThat(decodeDamaged(block, -1)).isFalse();
    assertThat(decodeDamaged(block, 0)).isFalse();
    assertThat(decodeDamaged(block, Rows.MAX + 1)).isFalse();
  }

  @Example
  void aLayoutFromALaterReleaseIsNamed() {
    assertThatThrownBy(() -> RowCodec.decode(new byte[] {9, 0}, 0, 2, 1))
        .isInstanceOf(DamageException.class)
        .hasMessageContaining("unknown layout 9");
  }

  /** Whether the bytes were accepted. Any exception but the one for damage fails the test. */
  private static boolean decodeDamaged(byte[] bytes, int rowCount) {
    Rows rows;
    try {
      rows = RowCodec.decode(bytes, 0, bytes.length, rowCount);
    } catch (DamageException e) {
      return false;
    }
    assertThat(rows.size()).isEqualTo(rowCount);
    for (int row = 0; row < rowCount; row++) {
      assertThat(rows.kind(row)).isNotNull();
    }
    return true;
  }

  private static byte[] mutate(byte[] block, Random random) {
    boolean resize = random.nextInt(4) == 0;
    byte[] bytes = Arrays.copyOf(block, resize ? random.nextInt(block.length + 9) : block.length);
    for (int hits = resize ? 0 : 1 + random.nextInt(3); hits > 0; hits--) {
      int reach = random.nextBoolean() ? bytes.length : Math.min(24, bytes.length);
      bytes[random.nextInt(reach)] ^= (byte) (1 << random.nextInt(8));
    }
    return bytes;
  }
}
