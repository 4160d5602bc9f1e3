package rempi.core.status;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import rempi.core.trail.Trail;

/**
 * One live thread of a rank.
 *
 * @param atEnd in a replay, whether it has made all its recorded calls
 * @param call its current or last call, and the source line
 */
public record ThreadStatus(
    int id, String name, long position, Activity activity, boolean atEnd, String call) {
  public enum Activity {
    /** Computing, sleeping, or anything else that can end by itself. */
    RUNNING,
    /** In a library call that only another thread or rank can end. */
    IN_LIBRARY,
    /** Waiting for another thread, with no time limit. */
    WAITING,
    /** Stopped by us, or on its way out of the JVM. */
    HELD
  }

  /** Completes "rank 3, ...". */
  public String describe() {
    return "thread " + id + " (\"" + name + "\"), call " + Trail.callAt(position) + ": " + call;
  }

  void write(DataOutput out) throws IOException {
    out.writeInt(id);
    RankStatus.writeText(out, name);
    out.writeLong(position);
    out.writeByte(activity.ordinal());
    out.writeBoolean(atEnd);
    RankStatus.writeText(out, call);
  }

  static ThreadStatus read(DataInput in) throws IOException {
    return new ThreadStatus(
        in.readInt(),
        in.readUTF(),
        in.readLong(),
        Activity.values()[in.readByte()],
        in.readBoolean(),
        in.readUTF());
  }
}
