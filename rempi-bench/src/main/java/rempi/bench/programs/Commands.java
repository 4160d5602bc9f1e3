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

  /** In place of one of MPJ's devices. */
  static final String OPEN_MPI = "open-mpi";

  /** Makes an example for Open MPI warm up, and print its time per message. */
  static final String TIMED = "-Dtimed=true";

  private static final String PEER_SECONDS = "300";
  private static final Path BIN = Path.of("bin").toAbsolutePath();

  private final Path scratch;

  Commands() throws IOException {
    if (!Files.exists(BIN.resolve("rempi"))) {
      throw new IOException("Run this from the project's root.");
    }
    scratch = Files.createTempDirectory("rempi-bench");
  }

  /** The words that start an example, given as its name and arguments. */
  static List<String> example(String device, int ranks, String program) throws IOException {
    return device.equals(OPEN_MPI) ? onOpenMpi(ranks, program) : onMpj(device, ranks, program);
  }

  private static List<String> onOpenMpi(int ranks, String program) throws IOException {
    Path built = Path.of("mpi-libraries/open-mpi/target").toAbsolutePath();
    if (!Files.exists(built.resolve("mpi.jar"))) {
      throw new IOException("There is no mpi.jar. Run bin/rempi open-mpi, and build again.");
    }
    List<String> job =
        words(
            "mpirun --oversubscribe --mca pml ob1 --mca btl self,vader --mca oob_tcp_if_include lo -np "
                + ranks
                + (System.getProperty("user.name").equals("root") ? " --allow-run-as-root" : "")
                + " java "
                + TIMED);
    job.add("-Djava.library.path=" + Files.readString(built.resolve("library-path")).strip());
    job.add("-cp");
    job.add(
        built.resolve("mpi.jar")
            + ":"
            + Path.of("test-apps/ompi/target/ompi-examples.jar").toAbsolutePath());
    job.addAll(words("rempi.apps.ompi." + program));
    return job;
  }

  private static List<String> words(String line) {
    return new ArrayList<>(List.of(line.split(" ", -1)));
  }

  private static List<String> onMpj(String device, int ranks, String program) {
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
    job.addAll(words("rempi.apps." + program));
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

  Path peersRecording() {
    return scratch.resolve("peer");
  }

  /** Runs an mpirun command under the C++ ReMPI, whose replay may hang. Mode 0 records. */
  Result underPeer(String library, int mode, List<String> variables, List<String> job)
      throws IOException, InterruptedException {
    if (mode == 0) {
      delete(peersRecording());
      Files.createDirectory(peersRecording());
    }
    List<String> exported = new ArrayList<>(variables);
    exported.addAll(
        List.of("LD_PRELOAD=" + library, "REMPI_MODE=" + mode, "REMPI_DIR=" + peersRecording()));
    List<String> command = new ArrayList<>(List.of(job.get(0), "--timeout", PEER_SECONDS));
    exported.forEach(variable -> command.addAll(List.of("-x", variable)));
    command.addAll(job.subList(1, job.size()));
    return plain(command);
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
