package rempi.core.status;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * How far a rank's replay has come.
 *
 * @param atEnd every thread has made all its recorded calls
 * @param playedOut and has had the time to do what followed them
 * @param code the rank's part of the validation code, from this run, once it is at its end
 * @param dataDifference where data first differed, or empty
 * @param dataClock the Lamport clock there
 * @param unanswered whether a wildcard receive had no recorded match
 */
public record ReplayProgress(
    boolean atEnd,
    boolean playedOut,
    long code,
    String dataDifference,
    long dataClock,
    boolean unanswered) {
  public static final ReplayProgress NONE = new ReplayProgress(false, false, 0, "", 0, false);

  void write(DataOutput out) throws IOException {
    out.writeBoolean(atEnd);
    out.writeBoolean(playedOut);
    out.writeLong(code);
    RankStatus.writeText(out, dataDifference);
    out.writeLong(dataClock);
    out.writeBoolean(unanswered);
  }

  static ReplayProgress read(DataInput in) throws IOException {
    return new ReplayProgress(
        in.readBoolean(),
        in.readBoolean(),
        in.readLong(),
        in.readUTF(),
        in.readLong(),
        in.readBoolean());
  }
}
