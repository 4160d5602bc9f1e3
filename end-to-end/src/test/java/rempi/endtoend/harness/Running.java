package rempi.endtoend.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A command under way. Closing it kills whatever is left of its process tree. */
public final class Running implements AutoCloseable {
  /** Only ends a hang. No test may come near it, however busy the machine. */
  public static final Duration TIMEOUT = Duration.ofMinutes(6);

  private final List<String> command;
  private final Path out;
  private final Path err;
  private final Process process;
  private final List<ProcessHandle> seen = new ArrayList<>();

  Running(ProcessBuilder builder) throws IOException {
    command = List.copyOf(builder.command());
    // Files, unlike pipes, never fill up and block the command.
    out = Files.createTempFile("rempi-test", ".out");
    err = Files.createTempFile("rempi-test", ".err");
    process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
    process.getOutputStream().close();
  }

  public ProcessHandle handle() {
    return process.toHandle();
  }

  /**
   * Its descendants now. They are remembered, as they cannot be found once their parent is gone.
   */
  public List<ProcessHandle> descendants() {
    List<ProcessHandle> now = process.descendants().toList();
    seen.addAll(now);
    return now;
  }

  public void awaitOutput(String text) throws IOException, InterruptedException {
    await("the output '" + text + "'", () -> read(out).contains(text));
  }

  public String errorsSoFar() throws IOException {
    return read(err);
  }

  public void awaitError(String text) throws IOException, InterruptedException {
    await("the message '" + text + "'", () -> read(err).contains(text));
  }

  /** Waits for something that the command must bring about before it ends. */
  public void await(String what, Condition condition) throws IOException, InterruptedException {
    long deadline = System.nanoTime() + TIMEOUT.toNanos();
    while (true) {
      boolean hopeless = !process.isAlive() || System.nanoTime() - deadline > 0;
      if (condition.holds()) {
        return;
      }
      if (hopeless) {
        throw new AssertionError("Waited in vain for " + what + " from " + outcome(-1));
      }
      Thread.sleep(20);
    }
  }

  public Outcome finish() throws IOException, InterruptedException {
    if (!process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
      throw new AssertionError("No end after " + TIMEOUT.toSeconds() + " s: " + outcome(-1));
    }
    return outcome(process.exitValue());
  }

  private Outcome outcome(int status) throws IOException {
    return new Outcome(command, status, read(out), read(err));
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    descendants();
    process.destroyForcibly();
    seen.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
    // One that is still dying could write into a folder that the test is deleting.
    while (seen.stream().anyMatch(other -> other.info().command().isPresent())) {
      LockSupport.parkNanos(5_000_000);
    }
    Files.delete(out);
    Files.delete(err);
  }

  /** Something to wait for. */
  public interface Condition {
    boolean holds() throws IOException, InterruptedException;
  }
}
