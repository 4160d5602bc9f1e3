package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Terminal;

class ProcessorNameTest {
  @TempDir Path folder;

  @Test
  void aReplayOnAnotherHostSeesTheRecordedOne() throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "Only root can rename a host.");
    Terminal terminal = new Terminal(folder);
    List<Object> job = List.of("mpjrun", Example.of("Whereabouts").on("multicore", 0));
    List<String> renamed =
        List.of("unshare", "--uts", "sh", "-c", "hostname localhost && exec \"$@\"", "sh");

    List<String> recorded =
        terminal.run(renamed, "rempi_record", job).assertStatus(0).digestLines();

    assertThat(recorded).containsExactly("host digest=localhost");
    assertThat(terminal.run(job).assertStatus(0).digestLines()).isNotEqualTo(recorded);
    assertThat(terminal.run("rempi_replay").assertStatus(0).digestLines()).isEqualTo(recorded);
  }
}
