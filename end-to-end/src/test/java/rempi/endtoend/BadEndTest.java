package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Terminal;

/** A run that ends by its own fault replays to the same fault. */
class BadEndTest {
  @TempDir Path folder;

  @ParameterizedTest(name = "{0} on {1}")
  @CsvSource({
    "throw,    multicore, 93, 93, rank 0 threw java.lang.IllegalStateException: the bug",
    "throw,    niodev,    93, 93, rank 0 threw java.lang.IllegalStateException: the bug",
    "exit,     multicore,  7,  7, reproduced the recorded run",
    "exit,     niodev,     7,  7, reproduced the recorded run",
    "halt,     multicore,  8,  8, reproduced the recorded run",
    "halt,     niodev,     8,  8, reproduced the recorded run",
    "memory,   multicore, 93, 93, rank 0 threw java.lang.OutOfMemoryError",
    "memory,   niodev,    93, 93, rank 0 threw java.lang.OutOfMemoryError",
    "overflow, multicore, 93, 93, threw mpi.MPIException",
    "crash,    multicore, 93, 95, SIGSEGV",
    "crash,    niodev,    93, 95, SIGSEGV",
  })
  void replayReachesTheSameEnd(
      String how, String device, int recordStatus, int replayStatus, String words)
      throws Exception {
    Outcome recorded = run("rempi_record", how, device, 1).assertStatus(recordStatus);
    Outcome replayed = run("rempi_replay", how, device, 2).assertStatus(replayStatus);

    assertThat(recorded.digestLines()).hasSizeGreaterThan(9);
    // When a sender throws, the JVM may end between rank 0's receive and its print.
    assertThat(replayed.digestLines()).startsWith(recorded.digestLines().toArray(String[]::new));
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
    assertThat(replayed.out() + replayed.err()).contains(words);
  }

  private Outcome run(String command, String how, String device, int jitter) throws Exception {
    List<String> jvm = List.of("-Xmx48m", "-XX:-CreateCoredumpOnCrash");
    return new Terminal(folder)
        .run(command, "mpjrun", jvm, Example.of("faults.BadEnd " + how).on(device, jitter));
  }
}
