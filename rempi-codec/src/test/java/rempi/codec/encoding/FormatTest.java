package rempi.codec.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Base64;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import rempi.codec.event.Rows;

/** A round trip still passes when the encoder and the decoder change together. This does not. */
class FormatTest {
  @ParameterizedTest(name = "{0} rows")
  @CsvFileSource(resources = "format-1.txt", delimiter = ' ')
  void storedBlocksStillDecode(int rowCount, String hash, String base64) {
    byte[] block = Base64.getDecoder().decode(base64);
    Rows rows = RowCodec.decode(block, 0, block.length, rowCount);
    assertThat(Integer.toHexString(Arrays.hashCode(Tables.cells(rows)))).isEqualTo(hash);
  }
}
