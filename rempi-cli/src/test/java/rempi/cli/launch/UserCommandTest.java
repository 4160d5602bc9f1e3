package rempi.cli.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserCommandTest {
  @Test
  void isReadBackAsItWasTyped(@TempDir Path folder) throws IOException {
    List<String> words =
        List.of("sh", "", "  a b ", "\t\f", "one\ntwo\r\n", "\\", "\\u0041\\n", "=:#!", "café");
    var command = new UserCommand(folder, Map.of("GREETING", " x=y\\"), words);

    command.keepIn(folder);

    assertThat(UserCommand.recordedIn(folder)).contains(command);
  }
}
