package rempi.core.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import rempi.core.check.Entry.Kind;
import rempi.core.rank.RankThread;
import rempi.core.traffic.Observer;
import rempi.core.traffic.Team;
import rempi.core.traffic.Transfer;
import rempi.core.trail.CallSites;
import rempi.core.trail.Op;

/** Writes a checked rank's log. Unbuffered, because a faulty call may well end the process. */
public final class CallLog {
  private OutputStream out = OutputStream.nullOutputStream();
  private final ByteBuffer line = ByteBuffer.allocate(Entry.BYTES);
  private final Map<String, Integer> texts = new HashMap<>(Map.of("", 0));
  private final Set<Long> teams = new HashSet<>();
  private final Map<Long, Long> checksums = new HashMap<>();
  private final long started = System.nanoTime();
  private int threadsInMpi;
  private long inMpiSince;
  private long nanosInMpi;
  private volatile @Nullable IOException failure;

  public CallLog(Path file) {
    try {
      out = new FileOutputStream(file.toFile());
    } catch (IOException e) {
      failure = e;
    }
  }

  /** Why the log has stopped short, or null. */
  public @Nullable IOException failure() {
    return failure;
  }

  public Observer observerOf(RankThread thread) {
    return new ThreadLog(thread);
  }

  /** Adds what the rank has used. */
  public synchronized void close() {
    long peakHeap = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      peakHeap += pool.getType() == MemoryType.HEAP ? pool.getPeakUsage().getUsed() : 0;
    }
    countThreadsInMpi(0);
    append(Entry.of(Kind.USAGE, nanosInMpi, peakHeap, System.nanoTime() - started, "", ""));
  }

  private synchronized void countThreadsInMpi(int more) {
    long now = System.nanoTime();
    nanosInMpi += threadsInMpi > 0 ? now - inMpiSince : 0;
    inMpiSince = now;
    threadsInMpi += more;
  }

  private synchronized void introduce(Team team) {
    if (teams.add(team.id())) {
      append(Entry.of(Kind.TEAM, team.id(), 0, 0, "", Arrays.toString(team.members())));
    }
  }

  /** Returns the checksum that the transfer had before, if any. */
  private synchronized @Nullable Long swapChecksum(Transfer transfer, @Nullable Long checksum) {
    return checksum == null
        ? checksums.remove(transfer.serial())
        : checksums.put(transfer.serial(), checksum);
  }

  private synchronized void append(Entry entry) {
    entry.write(line, this::numberOf);
    write(line.array());
  }

  private int numberOf(String text) {
    Integer known = texts.putIfAbsent(text, texts.size());
    if (known != null) {
      return known;
    }
    byte[] bytes = text.getBytes(UTF_8);
    append(Entry.of(Kind.TEXT, 0, bytes.length, 0, "", ""));
    write(bytes);
    return texts.size() - 1;
  }

  private void write(byte[] bytes) {
    try {
      if (failure == null) {
        out.write(bytes);
      }
    } catch (IOException e) {
      failure = e;
    }
  }

  private final class ThreadLog implements Observer {
    private final RankThread thread;
    private boolean inMpi;

    ThreadLog(RankThread thread) {
      this.thread = thread;
    }

    @Override
    public void entered() {
      Op op = thread.trail().op();
      inMpi = op.isMpi();
      if (inMpi) {
        countThreadsInMpi(1);
      }
      if (op == Op.INIT) {
        append(Entry.of(Kind.INIT, 0, 0, 0, site(), ""));
      }
    }

    @Override
    public void left() {
      if (inMpi) {
        countThreadsInMpi(-1);
      }
    }

    @Override
    public void starting(Transfer transfer) {
      Team team = transfer.role() == Transfer.Role.COLLECTIVE ? transfer.team() : null;
      if (team != null) {
        introduce(team);
      }
      LongSupplier contents = transfer.contents();
      if (contents != null) {
        Long unused = swapChecksum(transfer, contents.getAsLong());
      }
      log(Kind.valueOf(transfer.role().name()), transfer, team, site());
    }

    @Override
    public void completed(Transfer transfer) {
      LongSupplier contents = transfer.contents();
      Long before = swapChecksum(transfer, null);
      if (contents != null && before != null && before != contents.getAsLong()) {
        log(Kind.BUFFER_CHANGED, transfer, null, site());
      }
      log(Kind.COMPLETED, transfer, null, "");
    }

    @Override
    public void dropped(Transfer transfer, boolean cancelled) {
      Long unused = swapChecksum(transfer, null);
      log(cancelled ? Kind.CANCELLED : Kind.ABANDONED, transfer, null, "");
    }

    @Override
    public void created(String what, long handle) {
      append(Entry.of(Kind.CREATED, handle, 0, 0, site(), what));
    }

    @Override
    public void freed(long handle) {
      append(Entry.of(Kind.FREED, handle, 0, 0, "", ""));
    }

    private void log(Kind kind, Transfer transfer, @Nullable Team team, String site) {
      append(
          new Entry(
              kind,
              0,
              thread.id(),
              transfer.serial(),
              transfer.op(),
              transfer.comm(),
              transfer.peer(),
              transfer.tag(),
              transfer.type(),
              transfer.bytes(),
              team == null ? 0 : team.id(),
              transfer.number(),
              site,
              team == null ? "" : transfer.reduction()));
    }

    private String site() {
      String known = thread.isInCall() ? thread.trail().site() : "";
      return known.isEmpty() ? CallSites.innermost(new Throwable().getStackTrace()) : known;
    }
  }
}
