package rempi.codec.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rempi.codec.encoding.Encoding;
import rempi.codec.event.DamageException;

/** Damage is always noticed or harmless, and what is read despite it is a true beginning. */
class DamageTest {
  @TempDir Path folder;
  private Map<Integer, List<List<Long>>> written;

  @Test
  void truncationAtAnyByte() throws IOException {
    byte[] good = sample(Encoding.ORDER, true);
    for (int length = 0; length < good.length; length++) {
      assertThat(isNoticed(Arrays.copyOf(good, length))).as("at %d", length).isTrue();
    }
  }

  @Test
  void anyFlippedBit() throws IOException {
    byte[] bytes = sample(Encoding.ORDER, true);
    for (int bit = 0; bit < bytes.length * 8; bit++) {
      flip(bytes, bit);
      assertThat(isNoticed(bytes)).as("bit %d", bit).isTrue();
      flip(bytes, bit);
    }
  }

  @Test
  void damageToAJournalThatWasNeverSealed() throws IOException {
    byte[] bytes = sample(Encoding.ORDER, false);
    var random = new Random(1);
    int noticed = 0;
    for (int trial = 0; trial < 1_500; trial++) {
      // The start of each segment is what is in use.
      int bit = random.nextInt(8) * 16_384 * 8 + random.nextInt(600 * 8);
      flip(bytes, bit);
      noticed += isNoticed(bytes) ? 1 : 0;
      flip(bytes, bit);
      if (trial % 10 == 0) {
        assertThat(isNoticed(Arrays.copyOf(bytes, random.nextInt(bytes.length)))).isTrue();
      }
    }
    assertThat(noticed).isGreaterThan(100);
  }

  /** Mutations under a mended checksum reach the parsers behind it. */
  @ParameterizedTest
  @EnumSource
  void fuzzedFramesFailCleanly(Encoding encoding) throws IOException {
    byte[] good = sample(encoding, true);
    Path path = folder.resolve("fuzzed");
    var random = new Random(encoding.name().hashCode());
    int refused = 0;
    try (var original = new RandomAccessFile(folder.resolve("sample").toFile(), "r")) {
      for (int trial = 0; trial < 2_000; trial++) {
        int offset = 8;
        Frame frame = Frame.read(original, offset, good.length);
        for (int target = random.nextInt(8, good.length); offset + frame.size() <= target; ) {
          offset += frame.size();
          frame = Frame.read(original, offset, good.length);
        }
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
          frame.payload[random.nextInt(frame.payload.length)] = (byte) random.nextInt();
        }
        Files.write(path, ByteBuffer.wrap(good.clone()).put(offset, frame.toBytes()).array());
        try (RankFile file = new RankFile(path)) {
          Object unused = SampleFile.outcomesIn(file);
          refused += file.damage() == null ? 0 : 1;
        } catch (DamageException e) {
          refused++;
        }
      }
    }
    assertThat(refused).isGreaterThan(200);
  }

  @Test
  void theCauseIsNamed() throws IOException {
    byte[] newer = sample(Encoding.ORDER, true);
    newer[7] = 2;
    byte[] rowsOfTheCppTool = ByteBuffer.allocate(64).putInt(1).putInt(2).array();

    assertRefused(new byte[0], "it is empty");
    assertRefused(rowsOfTheCppTool, "not a recording of ReMPI for Java");
    assertRefused(
        newer, "it has format 2, and this release reads format 1; a newer release is needed");
  }

  private void assertRefused(byte[] bytes, String cause) throws IOException {
    Path path = Files.write(folder.resolve("other"), bytes);
    assertThatThrownBy(() -> new RankFile(path).close())
        .isInstanceOf(DamageException.class)
        .hasMessageContaining(cause);
  }

  private byte[] sample(Encoding encoding, boolean sealed) throws IOException {
    Path path = folder.resolve("sample");
    try (var sample = new SampleFile(path, encoding, 20, 1).append(130)) {
      written = sample.outcomes;
    }
    if (sealed) {
      SampleFile.seal(path);
    }
    return Files.readAllBytes(path);
  }

  private boolean isNoticed(byte[] bytes) throws IOException {
    try (RankFile file = new RankFile(Files.write(folder.resolve("damaged"), bytes))) {
      Map<Integer, List<List<Long>>> read = SampleFile.outcomesIn(file);
      if (file.damage() == null) {
        assertThat(read).isEqualTo(written);
      }
      read.forEach(
          (thread, rows) ->
              assertThat(rows).isEqualTo(written.get(thread).subList(0, rows.size())));
      return file.damage() != null;
    } catch (DamageException e) {
      return true;
    }
  }

  private static void flip(byte[] bytes, int bit) {
    bytes[bit / 8] ^= (byte) (1 << bit % 8);
  }
}
