package rempi.core.status;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rempi.core.recording.Ending;
import rempi.core.traffic.Accounts;

/**
 * What a rank says about itself, a few times a second.
 *
 * @param problem what keeps it from recording or replaying, or null
 * @param hasFinished whether its main thread has ended, and all others that are no daemons
 * @param still null while one of its threads could act by itself
 */
public record RankStatus(
    int rank,
    int size,
    Jvm jvm,
    Ending ending,
    @Nullable Verdict problem,
    ReplayProgress replay,
    List<ThreadStatus> threads,
    boolean hasFinished,
    @Nullable Still still) {
  private static final int MAX_TEXT = 10_000;

  public enum Phase {
    LIVE,
    EXITING,
    /** This is the JVM's last word. */
    GONE
  }

  /**
   * The process that hosts the rank.
   *
   * @param heartbeat its clock when it wrote this, in milliseconds since 1970
   */
  public record Jvm(String host, long pid, long heartbeat, Phase phase, boolean debugged) {}

  /**
   * A rank that stands still.
   *
   * @param state differs whenever a thread has moved
   * @param holdsMpi whether the library has been started and not finalized
   */
  public record Still(long state, boolean holdsMpi, Accounts accounts) {}

  /** None once the JVM is gone. */
  public List<ThreadStatus> liveThreads() {
    return jvm.phase == Phase.GONE ? List.of() : threads;
  }

  /** Without what only a proof needs, which can be long. */
  public RankStatus inBrief() {
    return new RankStatus(rank, size, jvm, ending, problem, replay, threads, hasFinished, null);
  }

  public void write(DataOutput out) throws IOException {
    out.writeInt(rank);
    out.writeInt(size);
    writeText(out, jvm.host);
    out.writeLong(jvm.pid);
    out.writeLong(jvm.heartbeat);
    out.writeByte(jvm.phase.ordinal());
    out.writeBoolean(jvm.debugged);
    writeText(out, ending.toNote());
    out.writeBoolean(problem != null);
    if (problem != null) {
      out.writeInt(problem.status());
      writeText(out, problem.message());
    }
    replay.write(out);
    out.writeInt(threads.size());
    for (ThreadStatus thread : threads) {
      thread.write(out);
    }
    out.writeBoolean(hasFinished);
    out.writeBoolean(still != null);
    if (still != null) {
      out.writeLong(still.state);
      out.writeBoolean(still.holdsMpi);
      still.accounts.write(out);
    }
  }

  public static RankStatus read(DataInput in) throws IOException {
    int rank = in.readInt();
    int size = in.readInt();
    Jvm jvm =
        new Jvm(
            in.readUTF(),
            in.readLong(),
            in.readLong(),
            Phase.values()[in.readByte()],
            in.readBoolean());
    Ending ending = Ending.parse(in.readUTF());
    Verdict problem = in.readBoolean() ? new Verdict(in.readInt(), in.readUTF()) : null;
    ReplayProgress replay = ReplayProgress.read(in);
    List<ThreadStatus> threads = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      threads.add(ThreadStatus.read(in));
    }
    boolean hasFinished = in.readBoolean();
    Still still =
        in.readBoolean() ? new Still(in.readLong(), in.readBoolean(), Accounts.read(in)) : null;
    return new RankStatus(rank, size, jvm, ending, problem, replay, threads, hasFinished, still);
  }

  static void writeText(DataOutput out, String text) throws IOException {
    out.writeUTF(text.substring(0, Math.min(text.length(), MAX_TEXT)));
  }
}
