package rempi.endtoend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Example;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** Seeds, times and the JVM's orders come back in a replay, and what does not is named. */
class ValuesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"multicore", "niodev"})
  void everySourceReplaysInEveryRankAndThread(String device) throws Exception {
    List<Object> job = Example.of("values.RankSources").on(device, 0);
    Outcome plain = run("mpjrun", job);
    Outcome recorded = run("rempi_record", "mpjrun", job);
    assertAllDiffer(plain, recorded);

    assertSame(recorded, run("rempi_replay"));
    assertThat(run("rempi", "info").out()).doesNotContain("Not recorded");
  }

  @Test
  void valuesWithoutMpiAreDumpedAndPartOfTheCode() throws Exception {
    Outcome earlier = run("rempi_record", java("Sources"));
    Outcome recorded = run("rempi_record", java("Sources"));
    assertAllDiffer(earlier, recorded);
    assertThat(recorded.validationCode()).isNotEqualTo(earlier.validationCode());

    assertSame(recorded, run("rempi_replay"));
    assertThat(run("rempi", "dump").out())
        .contains("nanoTime -> " + value(recorded, "second nanoTime") + " at rempi.apps.values.")
        .contains("thread 0 value 1: seed of Random -> ");
  }

  @Test
  void ordersThatTheJvmChoosesReplay() throws Exception {
    Outcome plain = run(java("Orders", "4096"));
    Outcome recorded = run("rempi_record", java("Orders", "4096"));
    assertThat(value(recorded, "identity")).isNotEqualTo(value(plain, "identity"));
    assertThat(value(recorded, "Set.of")).isNotEqualTo(value(plain, "Set.of"));

    assertSame(recorded, run("rempi_replay"));
  }

  @Test
  void anotherThreadMayRunAStaticInitialiser() throws Exception {
    Outcome recorded = run("rempi_record", java("RacedInitialiser", "second"));
    assertAllDiffer(run(java("RacedInitialiser", "second")), recorded);

    assertSame(recorded, run("rempi_replay", java("RacedInitialiser", "main")));
  }

  @Test
  void unrecordedSourcesAreNamedAndSecretsStayOutOfTheFile() throws Exception {
    Outcome recorded = run("rempi_record", "REMPI_ENCODE=0", "REMPI_GZIP=0", java("Secrets"));
    assertThat(rankFile()).doesNotContain(keyBytes(recorded));
    String[] sources = {"SecureRandom", "sockets", "standard input", "subprocesses"};
    assertThat(run("rempi", "info").out()).contains("Not recorded:").contains(sources);
    assertThat(run("rempi", "info", "--json").out()).contains("\"unrecorded\"").contains(sources);

    Outcome replayed = terminal().run("rempi_replay", java("Secrets", "clock")).assertStatus(91);
    assertThat(value(replayed, "UUID")).isEqualTo(value(recorded, "UUID"));
    assertThat(value(replayed, "key")).isNotEqualTo(value(recorded, "key"));
    assertThat(replayed.err())
        .contains("not recorded: SecureRandom at rempi.apps.values.Secrets.main")
        .contains(sources);
  }

  @Test
  void secureRandomIsRecordedOnRequest() throws Exception {
    List<String> settings = List.of("REMPI_SECURE_RANDOM=1", "REMPI_ENCODE=0", "REMPI_GZIP=0");
    Outcome recorded = run("rempi_record", settings, java("Secrets"));
    assertThat(rankFile()).contains(keyBytes(recorded));

    assertSame(recorded, run("rempi_replay"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"REMPI_TIME=0", "REMPI_RANDOM=0"})
  void aReplayLeavesOutWhatItsRecordingLeftOut(String setting) throws Exception {
    Outcome recorded = run("rempi_record", setting, java("Sources"));
    Outcome replayed = run("rempi_replay");

    boolean timeIsOff = setting.contains("TIME");
    String off = timeIsOff ? "main nanoTime" : "main Random";
    String on = timeIsOff ? "main Random" : "main nanoTime";
    assertThat(value(replayed, off)).isNotEqualTo(value(recorded, off));
    assertThat(value(replayed, on)).isEqualTo(value(recorded, on));
    assertThat(run("rempi", "info").out()).contains("(" + setting + ")");
  }

  @Test
  void aKilledRunReplaysEveryValueThatItPrinted() throws Exception {
    Outcome recorded;
    try (Running running = terminal().start("rempi_record", java("Ticker"))) {
      running.awaitOutput("tick 2000 ");
      running.descendants().forEach(ProcessHandle::destroyForcibly);
      recorded = running.finish();
    }

    Outcome replayed = terminal().run("rempi_replay").assertStatus(95);
    assertThat(replayed.out()).startsWith(recorded.out());
    assertThat(replayed.out().lines().count() - recorded.out().lines().count()).isBetween(0L, 1L);
  }

  @Test
  void printsKeepARecordingValidAndAnotherClockDoesNot() throws Exception {
    String draw = "System.out.println(\"drawn = \" + Math.random() + System.%s());";
    String prints =
        """
        System.out.printf("%d %s%n", 1, java.util.List.of(2.5));
        java.util.logging.Logger.getGlobal().info("with a time stamp");
        """;
    Outcome recorded = run("rempi_record", compiled(draw.formatted("nanoTime")));

    Outcome replayed = run("rempi_replay", compiled(prints + draw.formatted("nanoTime")));
    assertThat(values(replayed)).isNotEmpty().isEqualTo(values(recorded));
    Outcome changed = terminal().run("rempi_replay", compiled(draw.formatted("currentTimeMillis")));
    assertThat(changed.assertStatus(91).err())
        .contains("expected: nanoTime at Edited.main", "actual:   currentTimeMillis");
  }

  private List<Object> compiled(String statements) throws Exception {
    Path source = folder.resolve("Edited.java");
    Files.writeString(
        source, "class Edited { public static void main(String[] a) {" + statements + "} }");
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, source.toString()))
        .isZero();
    return List.of("java", "-cp", folder, "Edited");
  }

  private static List<Object> java(String program, String... arguments) {
    return List.of(
        "java",
        "-cp",
        Installation.examplesJar(),
        "rempi.apps.values." + program,
        List.of(arguments));
  }

  private Terminal terminal() {
    return new Terminal(folder);
  }

  private Outcome run(Object... words) throws Exception {
    return terminal().run(words).assertStatus(0);
  }

  private String rankFile() throws Exception {
    return Files.readString(folder.resolve("rank_0.rempi"), ISO_8859_1);
  }

  private static String keyBytes(Outcome outcome) {
    long key = Long.parseLong(value(outcome, "key"));
    return new String(ByteBuffer.allocate(Long.BYTES).putLong(key).array(), ISO_8859_1);
  }

  private static List<String> values(Outcome outcome) {
    return outcome.out().lines().filter(line -> line.contains(" = ")).toList();
  }

  private static String value(Outcome outcome, String name) {
    return values(outcome).stream()
        .filter(line -> line.startsWith(name + " = "))
        .findFirst()
        .orElseThrow()
        .substring(name.length() + " = ".length());
  }

  private static void assertAllDiffer(Outcome one, Outcome other) {
    assertThat(values(one))
        .isNotEmpty()
        .hasSameSizeAs(values(other))
        .doesNotContainAnyElementsOf(values(other));
  }

  private static void assertSame(Outcome recorded, Outcome replayed) {
    assertThat(values(replayed)).isEqualTo(values(recorded));
    assertThat(replayed.validationCode()).isEqualTo(recorded.validationCode());
  }
}
