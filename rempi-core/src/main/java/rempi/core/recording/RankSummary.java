package rempi.core.recording;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import rempi.codec.event.Channel;
import rempi.codec.event.DamageException;
import rempi.codec.event.Head;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.codec.file.Header;
import rempi.codec.file.RankFile;
import rempi.core.trail.Call;
import rempi.core.trail.CallSites;
import rempi.core.trail.RollingHash;
import rempi.core.trail.Trail;

/**
 * What a rank's file comes to.
 *
 * @param threads how many made a call
 * @param calls how many they made, as far as the file is good
 * @param code the rank's part of the global validation code
 * @param interruptedCall the call that a thread was in where the file ends, if the file describes
 *     it, or else empty
 * @param damage a sentence that names the file, or null
 */
public record RankSummary(
    Path path,
    Header header,
    Ending ending,
    int threads,
    long calls,
    long code,
    String interruptedCall,
    @Nullable String damage,
    boolean abandoned) {

  /** Opens a rank's file, or says why not. */
  public static RankFile open(Path path) {
    if (!Files.exists(path)) {
      throw new RecordingException(path + " is missing.");
    }
    try {
      return new RankFile(path);
    } catch (DamageException | IOException e) {
      throw unreadable(path, e);
    }
  }

  public static RecordingException unreadable(Path path, Exception cause) {
    return new RecordingException(path + " cannot be read: " + cause.getMessage() + ".");
  }

  public static RankSummary of(RankFile file) {
    int threads = 0;
    long calls = 0;
    long code = 0;
    String interruptedCall = "";
    try {
      for (int thread : file.threads(Channel.CHECKS)) {
        LastCheck last = LastCheck.of(file, thread);
        if (last.position > 0) {
          threads++;
          calls += Trail.callAt(last.position);
          code += threadCode(last.hashes);
        }
        interruptedCall = interruptedCall.isEmpty() ? last.call : interruptedCall;
      }
    } catch (DamageException | UncheckedIOException e) {
      throw unreadable(file.path(), e);
    }
    String damage =
        file.damage() == null
            ? null
            : file.path()
                + " is damaged after byte "
                + file.goodBytes()
                + ": "
                + file.damage()
                + ".";
    boolean whole = damage == null && !file.isAbandoned();
    Ending ending = whole ? Ending.parse(file.notes().get(Ending.NOTE)) : Ending.CUT;
    return new RankSummary(
        file.path(),
        file.header(),
        ending,
        threads,
        calls,
        code,
        interruptedCall,
        damage,
        file.isAbandoned());
  }

  /** A rank's code is the sum of these, so that the order in which threads end does not count. */
  public static long threadCode(long hashes) {
    return RollingHash.fold(RollingHash.fold(0, hashes), hashes);
  }

  /** Refuses a damaged file, unless the user asked for its good part. */
  public void requireUsable(boolean salvage) {
    if (damage != null && !salvage) {
      throw new RecordingException(
          damage + " Run 'rempi verify' to see how much is good, and replay that with --salvage.");
    }
  }

  /** Where a thread's checks end. The call is empty unless one of them describes it. */
  private record LastCheck(long position, long hashes, String call) {
    static LastCheck of(RankFile file, int thread) {
      long position = 0;
      long hashes = 0;
      Call call = null;
      int site = 0;
      for (Cursor checks = file.cursor(thread, Channel.CHECKS); checks.hasRow(); checks.advance()) {
        if (checks.kind() == Kind.CALL) {
          call = Call.in(checks);
          site = Head.site(checks.head());
        } else if (checks.value() != position) {
          call = null;
        }
        position = checks.value();
        hashes = RollingHash.pair(checks.result(), checks.detail());
      }
      return new LastCheck(
          position, hashes, call == null ? "" : call + CallSites.at(file.text(site)));
    }
  }
}
