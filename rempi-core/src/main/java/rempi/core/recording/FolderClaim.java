package rempi.core.recording;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.SortedMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A job's hold on a folder, so that no other job records into it and no recording is overwritten.
 *
 * <p>The lock file holds the current run id. Three of its bytes serve as locks, which die with
 * their process: one is held while claiming, one by the launcher, and one shared by the job's
 * ranks.
 */
public final class FolderClaim implements Closeable {
  private static final long CLAIMING = 100;
  private static final long LAUNCHER = 101;
  private static final long RANKS = 102;

  private static final long SEAL_WAIT_NANOS = 2_000_000_000;
  private static final long SEAL_POLL_NANOS = 10_000_000;

  private final Path dir;
  private final RandomAccessFile file;
  private long run;
  private @Nullable Path archive;

  private FolderClaim(Path dir) throws IOException {
    this.dir = dir;
    file = new RandomAccessFile(Files.createDirectories(dir).resolve("rempi.lock").toFile(), "rw");
  }

  /** Claims the folder for a new run. Throws {@link RecordingException} if a job is using it. */
  public static FolderClaim forLauncher(Path dir) throws IOException {
    FolderClaim claim = new FolderClaim(dir);
    try (FileLock turn = claim.file.getChannel().lock(CLAIMING, 1, false)) {
      if (claim.isHeld(LAUNCHER) || claim.isHeld(RANKS)) {
        throw claim.refusal();
      }
      claim.begin(newRun(), true);
      claim.hold(LAUNCHER);
    }
    return claim;
  }

  /**
   * Joins the job that holds the folder, or starts a new recording in it.
   *
   * @param launcherRun the run id that the launcher gave, or 0
   */
  public static FolderClaim forRank(Path dir, long launcherRun, int rank) throws IOException {
    FolderClaim claim = new FolderClaim(dir);
    try (FileLock turn = claim.file.getChannel().lock(CLAIMING, 1, false)) {
      long current = claim.file.length() < Long.BYTES ? 0 : claim.file.readLong();
      boolean ranksAlive = claim.isHeld(RANKS);
      boolean launched = claim.isHeld(LAUNCHER);
      boolean ours = launcherRun == 0 ? ranksAlive && !launched : launcherRun == current;
      boolean taken = Files.exists(RecordingFolder.rankFile(dir, rank));
      if (ours ? ranksAlive && taken : ranksAlive || launched) {
        throw claim.refusal();
      }
      if (ours && !taken) {
        claim.run = current;
      } else {
        // Also when one command runs a second job: the command's file then stays with the last.
        claim.begin(launcherRun == 0 ? newRun() : launcherRun, !ours);
      }
      claim.hold(RANKS);
    }
    return claim;
  }

  public long run() {
    return run;
  }

  /** A line for the user if an earlier recording was moved away, or null. */
  public @Nullable String archiveNotice() {
    return archive == null ? null : "The earlier recording is now in " + archive + ".";
  }

  /**
   * Compacts the files of ranks that could not do it themselves. Never one that is still written.
   */
  public void sealOnceRanksAreGone() {
    try {
      for (long waited = 0; waited < SEAL_WAIT_NANOS; waited += SEAL_POLL_NANOS) {
        try (FileLock gone = file.getChannel().tryLock(RANKS, 1, false)) {
          if (gone != null) {
            RecordingFolder.rankFiles(dir).values().forEach(RecordingFolder::seal);
            return;
          }
        }
        LockSupport.parkNanos(SEAL_POLL_NANOS);
      }
    } catch (IOException e) {
      // Unsealed, it is the same recording, only larger.
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void begin(long newRun, boolean withCommand) throws IOException {
    SortedMap<Integer, Path> earlier = RecordingFolder.rankFiles(dir);
    if (!earlier.isEmpty()) {
      archive = RecordingFolder.archive(dir, withCommand);
    } else if (withCommand) {
      for (Path file : RecordingFolder.launchersFiles(dir)) {
        Files.delete(file);
      }
    }
    run = newRun;
    file.seek(0);
    file.writeLong(run);
  }

  private boolean isHeld(long lock) throws IOException {
    try (FileLock free = file.getChannel().tryLock(lock, 1, false)) {
      return free == null;
    }
  }

  private void hold(long lock) throws IOException {
    FileLock unused = file.getChannel().lock(lock, 1, true);
  }

  private RecordingException refusal() {
    return new RecordingException(
        "Another job is recording into "
            + dir
            + ". Wait for it, or set REMPI_DIR to another folder.");
  }

  private static long newRun() {
    return new Random().nextLong(1, Long.MAX_VALUE);
  }
}
