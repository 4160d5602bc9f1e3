package rempi.bench.programs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Runs jobs with the commands in {@code bin/}, and keeps their recording in a scratch folder. */
final class Commands implements AutoCloseable {
  /** What a job printed, and how long its whole command took. */
  record Result(String output, double seconds) {}

  private static final Path BIN = Path.of("bin").toAbsolutePath();

  private final Path scratch;

  Commands() throws IOException {
    if (!Files.exists(BIN.resolve("rempi"))) {
      throw new IOException("Run this from the project's root.");
    }
    scratch = Files.createTempDirectory("rempi-bench");
  }

  /** The words that start an example, given as its name and arguments. */
  static List<String> example(String device, int ranks, String program) {
    String jar = Path.of("test-apps/mpj/target/mpj-examples.jar").toAbsolutePath().toString();
    List<String> job =
        new ArrayList<>(
            List.of(
                BIN.resolve("mpjrun").toString(),
                "-dev",
                device,
                "-np",
                Integer.toString(ranks),
                "-cp",
                jar));
    job.addAll(List.of(("rempi.apps." + program).split(" ", -1)));
    return job;
  }

  Path recording() {
    return scratch.resolve("recording");
  }

  Result record(List<String> job) throws IOException, InterruptedException {
    delete(recording());
    return under("rempi_record", job);
  }

  Result replay(List<String> job) throws IOException, InterruptedException {
    return under("rempi_replay", job);
  }

  static Result plain(List<String> job) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = new ProcessBuilder(job).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IOException(job + " ended with status " + process.exitValue() + ":\n" + output);
    }
    return new Result(output, (System.nanoTime() - start) / 1e9);
  }

  @Override
  public void close() throws IOException {
    delete(scratch);
  }

  private Result under(String launcher, List<String> job) throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(List.of(BIN.resolve(launcher).toString(), "REMPI_DIR=" + recording()));
    command.addAll(job);
    return plain(command);
  }

  private static void delete(Path dir) throws IOException {
    if (Files.exists(dir)) {
      try (Stream<Path> files = Files.walk(dir)) {
        files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
      }
    }
  }
}
