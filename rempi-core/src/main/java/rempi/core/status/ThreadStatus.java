package rempi.core.status;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import rempi.core.traffic.Pending;
import rempi.core.traffic.Traffic;
import rempi.core.trail.Op;
import rempi.core.trail.Trail;

/**
 * One live thread of a rank.
 *
 * @param atEnd in a replay, whether it has made all its recorded calls
 * @param op its current or last call
 * @param call that call in words, and the source line
 * @param awaited what it waits for in the library, once it has for a moment, as far as that is
 *     known
 */
public record ThreadStatus(
    int id,
    String name,
    long position,
    Activity activity,
    boolean atEnd,
    Op op,
    String call,
    List<Pending> awaited) {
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

  public ThreadStatus withCall(String words) {
    return new ThreadStatus(id, name, position, activity, atEnd, op, words, awaited);
  }

  /** Whether any one of the awaited transfers lets it go on. */
  public boolean needsOnlyOne() {
    return Traffic.needsOnlyOne(op);
  }

  boolean isInInit() {
    return op == Op.INIT && position % 2 == 1;
  }

  boolean isInFinalize() {
    return activity == Activity.IN_LIBRARY && op == Op.FINALIZE;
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
    out.writeByte(op.code());
    RankStatus.writeText(out, call);
    Pending.write(awaited, out);
  }

  static ThreadStatus read(DataInput in) throws IOException {
    return new ThreadStatus(
        in.readInt(),
        in.readUTF(),
        in.readLong(),
        Activity.values()[in.readByte()],
        in.readBoolean(),
        Op.of(in.readUnsignedByte()),
        in.readUTF(),
        Pending.read(in));
  }
}
