package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.MpjDaemon;
import rempi.endtoend.harness.Outcome;

class MpjDaemonTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"niodev", "hybdev"})
  void runsAPlainJob(String device) throws Exception {
    try (MpjDaemon daemon = MpjDaemon.start(folder)) {
      Outcome run = daemon.terminal().run(daemon.starter(), Example.of("Race").on(device, 1));
      assertThat(run.assertStatus(0).digestLines())
          .as("%s", run)
          .singleElement()
          .asString()
          .startsWith("race ");
    }
  }
}
