package rempi.core.hosts;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.OptionalLong;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import rempi.core.status.RankStatus;

/**
 * A rank's status as a line of text. It is deflated for the checksum, and to stay short enough that
 * no other rank's output lands inside it.
 *
 * @param code a recording rank's part of the validation code, once its file is final
 */
record Dispatch(RankStatus status, OptionalLong code) {
  /** Begins the line. The run keeps apart the jobs of launchers that are nested. */
  static String mark(long run) {
    return "[for rempi's launcher " + Long.toHexString(run) + "] ";
  }

  static Dispatch parse(String text) throws IOException {
    byte[] deflated = Base64.getDecoder().decode(text.strip());
    try (var inflating = new InflaterInputStream(new ByteArrayInputStream(deflated))) {
      var in = new DataInputStream(new ByteArrayInputStream(inflating.readAllBytes()));
      RankStatus status = RankStatus.read(in);
      return new Dispatch(
          status, in.available() > 0 ? OptionalLong.of(in.readLong()) : OptionalLong.empty());
    }
  }

  String toText() throws IOException {
    var deflated = new ByteArrayOutputStream();
    try (var out = new DataOutputStream(new DeflaterOutputStream(deflated))) {
      status.write(out);
      if (code.isPresent()) {
        out.writeLong(code.getAsLong());
      }
    }
    return Base64.getEncoder().encodeToString(deflated.toByteArray());
  }
}
