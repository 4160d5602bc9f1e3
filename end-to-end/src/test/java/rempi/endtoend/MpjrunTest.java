package rempi.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;
import rempi.endtoend.programs.Echo;
import rempi.endtoend.programs.Exits;
import rempi.endtoend.programs.ExitsBeforeInit;

class MpjrunTest {
  private static final Path PROGRAMS = Path.of("target/test-classes").toAbsolutePath();
  private static final String ECHO = Echo.class.getName();
  private static final String EXITS = Exits.class.getName();

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void openTerminal() {
    terminal = new Terminal(folder);
  }

  private static List<Object> mpjrun(String device, int ranks) {
    return List.of("mpjrun", "-dev", device, "-np", ranks, "-cp", PROGRAMS);
  }

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void takesOptionsOnEitherSideOfTheClassAndPrintsNothingOfItsOwn(String device) throws Exception {
    Files.createDirectory(folder.resolve("work here"));
    Outcome run =
        terminal.run(
            "mpjrun",
            "-Dgreeting=good day",
            "-cp",
            PROGRAMS,
            ECHO,
            "a b",
            "-np",
            3,
            "",
            "-dev",
            device,
            "-x",
            "-wdir",
            "work here",
            "-psl",
            4096);
    assertThat(run.assertStatus(0).out())
        .isEqualTo("ranks=3 arguments=[a b, , -x] greeting=good day folder=work here\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void runsAJar(String device) throws Exception {
    terminal.run("jar", "cfe", "my app.jar", ECHO, "-C", PROGRAMS, ".").assertStatus(0);
    Outcome run = terminal.run("mpjrun", "-dev", device, "-np", 2, "-jar", "my app.jar", "x");
    assertThat(run.assertStatus(0).out()).startsWith("ranks=2 arguments=[x]");
  }

  @Test
  void worksThroughASymbolicLink() throws Exception {
    Path link =
        Files.createSymbolicLink(folder.resolve("my mpjrun"), Installation.bin().resolve("mpjrun"));
    assertThat(terminal.run(link, "-np", 2, "-cp", PROGRAMS, ECHO).assertStatus(0).out())
        .startsWith("ranks=2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C", "LANG=POSIX", "LANG=xx_XX.UTF-8", "LANG="})
  void keepsNonAsciiNamesInAnAsciiLocale(String locale) throws Exception {
    // The shell spells the name, as this JVM may be in such a locale itself.
    String script =
        """
        name=$(printf 'caf\\303\\251')
        mkdir "$name" && cp -R "$1" "$name/$name" && cd "$name" &&
          mpjrun -np 2 -cp "$name" "$2" "$name"
        status=$?
        cd .. && rm -r "$name"
        exit $status
        """;
    Outcome run =
        terminal.run(
            "env",
            "-u",
            "LC_ALL",
            "-u",
            "LC_CTYPE",
            locale,
            "sh",
            "-c",
            script,
            "sh",
            PROGRAMS,
            ECHO);
    assertThat(run.assertStatus(0).out()).contains("arguments=[café]", "folder=café");
  }

  @ParameterizedTest
  @CsvSource({"multicore, hang 7 hang, 7", "niodev, hang 7 hang, 7", "niodev, 3 95 91, 91"})
  void exitsWithTheTrueStatus(String device, String fates, int status) throws Exception {
    terminal.run(mpjrun(device, 3), EXITS, List.of(fates.split(" ", -1))).assertStatus(status);
  }

  @ParameterizedTest
  @CsvSource({"5, 5", "0, 93"})
  void endsAJobThatLosesARankBeforeInit(int rankStatus, int jobStatus) throws Exception {
    Outcome run = terminal.run(mpjrun("niodev", 2), ExitsBeforeInit.class.getName(), rankStatus);
    assertThat(run.assertStatus(jobStatus).err()).contains("mpjrun: rank 1 ");
  }

  @ParameterizedTest
  @CsvSource({"multicore, 1", "niodev, 2"})
  void leavesNoRankBehindWhenTerminated(String device, int jvms) throws Exception {
    try (Running job = terminal.start(mpjrun(device, 2), EXITS, "hang", "hang")) {
      job.awaitOutput("started");
      List<ProcessHandle> ranks = job.descendants();
      job.handle().destroy();
      job.finish().assertStatus(143);
      assertThat(ranks).hasSize(jvms).noneMatch(ProcessHandle::isAlive);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "-np 2, name a main class",
    "-np 0 Main, -np takes a whole number",
    "-np four Main, -np takes a whole number",
    "Main -np, -np needs a value",
    "-dev tcp Main, -dev takes one of",
    "-np 2 NoSuchMain, cannot find the class NoSuchMain",
    "-jar missing.jar, cannot find the jar",
    "-wdir missing Main, there is no folder",
    "-dev niodev -machinesfile missing Main, cannot find the machines file"
  })
  void explainsAMistake(String words, String message) throws Exception {
    Outcome run = terminal.run("mpjrun", List.of(words.split(" ", -1))).assertStatus(2);
    assertThat(run.err()).contains(message).doesNotContain("\tat ");
    assertThat(run.out()).isEmpty();
  }
}
