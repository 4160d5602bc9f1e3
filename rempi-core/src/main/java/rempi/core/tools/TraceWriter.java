package rempi.core.tools;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.agrona.collections.Long2ObjectHashMap;
import org.jspecify.annotations.Nullable;
import rempi.core.status.ExitStatus;
import rempi.core.status.Verdict;
import rempi.core.trail.CallSites;

/**
 * Writes a rank's steps in the order they happen, and its call stacks, one to a line. Nothing is
 * buffered, because the replay may end as badly as the recorded run did.
 */
public final class TraceWriter {
  public static final String FRAME_SEPARATOR = "\t";

  private static final int MAX_FRAMES = 32;

  /** A recursive program can have any number. */
  private static final int MAX_RECENT_STACKS = 256;

  private final OutputStream steps;
  private final OutputStream stacks;
  private final byte[] row = new byte[Step.WORDS * Long.BYTES];
  private final Map<String, Integer> stackNumbers = new HashMap<>();
  private final Map<List<StackTraceElement>, Integer> recentStacks = new HashMap<>();

  /** Another thread may complete a receive than the one that posted it. */
  private final Long2ObjectHashMap<Tracer.Post> posts = new Long2ObjectHashMap<>();

  private long lastPost;

  TraceWriter(Path dir, int rank) {
    try {
      steps = new FileOutputStream(stepsFile(dir, rank).toFile());
      stacks = new FileOutputStream(stacksFile(dir, rank).toFile());
    } catch (IOException e) {
      throw giveUp(e);
    }
    // Links the JDK's classes for stacks while that does not yet shift identity hashes.
    for (int time = 0; time < 2; time++) {
      int unused = stack(Arrays.asList(new Throwable().getStackTrace()));
    }
    int unused = stack(new Throwable().getStackTrace()[0].toString());
  }

  public static Path stepsFile(Path dir, int rank) {
    return dir.resolve("rank_" + rank + ".steps");
  }

  public static Path stacksFile(Path dir, int rank) {
    return dir.resolve("rank_" + rank + ".stacks");
  }

  /** As big-endian longs. */
  synchronized void write(Step step) {
    long[] words = step.words();
    for (int at = 0; at < row.length; at++) {
      row[at] = (byte) (words[at / Long.BYTES] >>> (Long.SIZE - Byte.SIZE * (1 + at % Long.BYTES)));
    }
    write(steps, row);
  }

  /** Numbers the program's part of the current thread's stack. */
  int currentStack() {
    return stack(Arrays.asList(new Throwable().getStackTrace()));
  }

  private synchronized int stack(List<StackTraceElement> frames) {
    Integer number = recentStacks.get(frames);
    if (number == null) {
      if (recentStacks.size() == MAX_RECENT_STACKS) {
        recentStacks.clear();
      }
      number = stack(programsPartOf(frames));
      recentStacks.put(frames, number);
    }
    return number;
  }

  private static String programsPartOf(List<StackTraceElement> stack) {
    StringBuilder frames = new StringBuilder();
    int count = 0;
    for (StackTraceElement frame : stack) {
      String type = frame.getClassName();
      if (count < MAX_FRAMES && CallSites.isProgram(frame)) {
        frames.append(count++ == 0 ? "" : FRAME_SEPARATOR);
        frames.append(
            CallSites.name(
                type, frame.getMethodName(), frame.getFileName(), frame.getLineNumber()));
      }
    }
    return frames.toString();
  }

  synchronized int stack(String frames) {
    Integer known = stackNumbers.putIfAbsent(frames, stackNumbers.size());
    if (known != null) {
      return known;
    }
    write(stacks, (frames.replace('\n', ' ').replace('\r', ' ') + "\n").getBytes(UTF_8));
    return stackNumbers.size() - 1;
  }

  synchronized void posted(long number, Tracer.Post post) {
    posts.put(number, post);
    lastPost = Math.max(lastPost, number);
  }

  synchronized Tracer.@Nullable Post takePost(long number) {
    return posts.remove(number);
  }

  synchronized long lastPost() {
    return lastPost;
  }

  private static void write(OutputStream file, byte[] bytes) {
    try {
      file.write(bytes);
    } catch (IOException e) {
      throw giveUp(e);
    }
  }

  /** Half a trace would give wrong answers. */
  private static Error giveUp(IOException cause) {
    Verdict.say("The trace cannot be written: " + cause.getMessage());
    Runtime.getRuntime().halt(ExitStatus.BAD_RECORDING);
    return new AssertionError(cause);
  }
}
