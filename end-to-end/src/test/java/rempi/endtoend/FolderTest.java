package rempi.endtoend;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** Recordings are not lost, mixed or misread, whatever happens to their folder. */
class FolderTest {
  private static final List<Object> RACE = Example.of("Race").on("multicore", 1);

  @TempDir Path folder;

  @Test
  void anEarlierRecordingMovesAsideAndStillReplays() throws Exception {
    Outcome first = terminal().run("rempi_record", "mpjrun", RACE).assertStatus(0);
    Outcome second =
        terminal().run("rempi_record", "mpjrun", Example.of("Halo").on("multicore", 1));

    assertThat(second.assertStatus(0).err()).contains("rempi-previous/1");
    assertThat(terminal().run("rempi_replay", "--dir", "rempi-previous/1").assertStatus(0).out())
        .isEqualTo(first.out());
  }

  @Test
  void aSecondJobIsRefusedWithOrWithoutTheLauncher() throws Exception {
    try (Running first =
        terminal()
            .start("rempi_record", "mpjrun", Example.of("faults.Abandoned").on("multicore", 1))) {
      first.awaitOutput("got message");
      for (Outcome second :
          List.of(
              terminal().run("rempi_record", "mpjrun", RACE),
              terminal().run("REMPI_MODE=0", "mpjrun", RACE))) {
        assertThat(second.assertStatus(90).err()).containsOnlyOnce("Another job is recording");
        assertThat(second.out()).isEmpty();
      }
      assertThat(folder.resolve("rempi-previous")).doesNotExist();
    }
  }

  @Test
  void aMovedReadOnlyCopyReplaysAndIsNotTouched() throws Exception {
    Outcome recorded =
        terminal().run("rempi_record", "REMPI_DIR=a", "mpjrun", RACE).assertStatus(0);
    assertThat(Files.getPosixFilePermissions(folder.resolve("a/rank_0.rempi")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    String moved = "it's \"moved\" $here";
    Files.move(folder.resolve("a"), folder.resolve(moved));
    terminal().run("chmod", "-R", "a-w", moved).assertStatus(0);
    Map<Path, Object> before = modificationTimes(folder.resolve(moved));

    assertThat(terminal().run("rempi_replay", "REMPI_DIR=" + moved).assertStatus(0).out())
        .isEqualTo(recorded.out());
    assertThat(modificationTimes(folder.resolve(moved))).isEqualTo(before);
  }

  @Test
  void anUnwritableFolderIsToldOnceAndTheProgramGoesOn() throws Exception {
    Files.createFile(folder.resolve("file"));
    for (List<String> launch : List.of(List.of("rempi_record"), List.of("REMPI_MODE=record"))) {
      Outcome outcome =
          terminal().run(launch, "REMPI_DIR=file/below", "mpjrun", RACE).assertStatus(90);

      assertThat(outcome.digestLines()).hasSize(1);
      assertThat(outcome.err()).containsOnlyOnce("rempi:").contains("Cannot write", "file/below");
    }
  }

  @Test
  void aFullDiskKeepsWhatWasWrittenAndTheProgramGoesOn() throws Exception {
    List<Object> job = List.of("mpjrun", Example.of("TaskFarm 30000").on("multicore", 1));
    Outcome recorded =
        terminal().run("sh", "-c", "ulimit -f 800; exec \"$@\"", "sh", "rempi_record", job);

    assertThat(recorded.assertStatus(90).digestLines()).hasSize(1);
    assertThat(recorded.err()).containsOnlyOnce("rempi:").contains("Cannot write", "rank_0.rempi");
    assertThat(terminal().run("rempi", "dump", "--rank", 0).assertStatus(0).out())
        .contains("event 1500:");
    terminal().run("rempi_replay", job).assertStatus(95);
  }

  @Test
  void whatDoesNotFitIsRefusedBeforeTheProgramStarts() throws Exception {
    terminal().run("rempi_record", "REMPI_DIR=other", "mpjrun", RACE).assertStatus(0);
    terminal().run("rempi_record", "mpjrun", RACE).assertStatus(0);
    Path file = folder.resolve("rank_2.rempi");
    byte[] good = Files.readAllBytes(file);

    assertRefused("has 4 ranks, but this job has 3", "mpjrun", RACE, "-np", 3);
    assertRefused("has 4 ranks, but this job has 5", "mpjrun", RACE, "-np", 5, "-dev", "niodev");
    Files.copy(folder.resolve("other/rank_2.rempi"), file, REPLACE_EXISTING);
    assertRefused("rank_2.rempi is of another run");
    Files.copy(folder.resolve("rank_1.rempi"), file, REPLACE_EXISTING);
    assertRefused("rank_2.rempi is the file of rank 1");
    Files.write(file, Arrays.copyOf(good, good.length - 1));
    assertRefused("rank_2.rempi is damaged after byte");
    Files.write(file, new byte[0]);
    assertRefused("rank_2.rempi cannot be read: it is empty");
    Files.delete(file);
    assertRefused("rank_2.rempi is missing");
    assertRefused("There is no recording", "REMPI_DIR=nowhere");
  }

  @Test
  void theGoodPartOfADamagedRecordingReplaysOnRequest() throws Exception {
    List<Object> job = List.of("mpjrun", Example.of("faults.BadEnd exit").on("multicore", 1));
    Outcome recorded = terminal().run("rempi_record", "REMPI_MAX=10", job).assertStatus(7);
    Path file = folder.resolve("rank_0.rempi");
    byte[] bytes = Files.readAllBytes(file);
    bytes[bytes.length * 2 / 3] ^= 4;
    Files.write(file, bytes);

    assertThat(terminal().run("rempi", "verify").assertStatus(90).out())
        .containsPattern(
            "rank_0.rempi is damaged after byte \\d+: .* Good: \\d+ of "
                + bytes.length
                + " bytes, \\d\\d events")
        .contains("rank_1.rempi: intact", "--salvage");
    List<String> replayed =
        terminal().run("rempi_replay", "--salvage", job).assertStatus(95).digestLines();
    assertThat(replayed)
        .hasSizeBetween(30, 90)
        .isEqualTo(recorded.digestLines().subList(0, replayed.size()));
  }

  private void assertRefused(String reason, Object... command) throws Exception {
    Outcome outcome = terminal().run("rempi_replay", List.of(command)).assertStatus(90);
    assertThat(outcome.err()).containsOnlyOnce(reason).doesNotContain("\tat ");
    assertThat(outcome.out()).isEmpty();
  }

  private Terminal terminal() {
    return new Terminal(folder);
  }

  private static Map<Path, Object> modificationTimes(Path dir) throws IOException {
    Map<Path, Object> times = new TreeMap<>();
    try (Stream<Path> files = Files.walk(dir)) {
      for (Path file : files.toList()) {
        times.put(file, Files.getLastModifiedTime(file));
      }
    }
    return times;
  }
}
