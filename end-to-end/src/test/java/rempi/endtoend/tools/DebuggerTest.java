package rempi.endtoend.tools;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.IntegerValue;
import com.sun.jdi.ReferenceType;
import com.sun.jdi.StackFrame;
import com.sun.jdi.ThreadReference;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.event.ExceptionEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rempi.cli.Installation;
import rempi.endtoend.harness.Outcome;
import rempi.endtoend.harness.Ports;
import rempi.endtoend.harness.Running;
import rempi.endtoend.harness.Terminal;

/** Attaches to replays through JDI, as an IDE does. */
class DebuggerTest {

  @TempDir Path folder;

  /**
   * With three senders, a round has three wildcards, so the fifth is the second of round 1. Try
   * {@code -Dstandstill=3600} for a long pause.
   */
  @ParameterizedTest
  @CsvSource({"multicore, 0:5", "ompi, 0:0:event-5"})
  void breakStopsRightBeforeTheEvent(String library, String event) throws Exception {
    Outcome recorded =
        run("rempi_record", Jobs.of(library, 4, "patterns.MessageRace 100 3")).assertStatus(0);
    int port = Ports.free();
    try (Running replay = start("--break", event, "--debug-port", port)) {
      assertThat(awaitPort(replay, "Stopped before rank 0 thread 0 event 5: Recv")).isEqualTo(port);
      VirtualMachine jvm = attach(port);
      StackFrame main = mainFrame(await(jvm, ExceptionEvent.class).thread());

      assertThat("(MessageRace.java:" + main.location().lineNumber() + ")")
          .isEqualTo(Jobs.lineOf(library, "patterns.MessageRace", "ANY_SOURCE"));
      assertThat(List.of(local(main, "round"), local(main, "i"))).containsExactly(1, 1);
      Thread.sleep(1000L * Integer.getInteger("standstill", 0));
      jvm.dispose();
      assertThat(replay.finish().assertStatus(0).validationCode())
          .isEqualTo(recorded.validationCode());
    }
  }

  @Test
  void chosenRanksWaitBeforeMainAndTakeBreakpoints() throws Exception {
    run("rempi_record", Jobs.of("niodev", 3, "patterns.MessageRace 100 1")).assertStatus(0);
    try (Running replay = start("--debug=0,2")) {
      VirtualMachine other = attach(awaitPort(replay, "Rank 0 waits"));
      await(other, ExceptionEvent.class);
      other.dispose();
      VirtualMachine jvm = attach(awaitPort(replay, "Rank 2 waits"));
      await(jvm, ExceptionEvent.class);
      ClassPrepareRequest loading = jvm.eventRequestManager().createClassPrepareRequest();
      loading.addClassFilter("rempi.apps.patterns.MessageRace");
      loading.enable();
      jvm.resume();
      ReferenceType program = await(jvm, ClassPrepareEvent.class).referenceType();
      int send =
          Integer.parseInt(
              Jobs.lineOf("niodev", "patterns.MessageRace", "Send").replaceAll("\\D", ""));
      jvm.eventRequestManager()
          .createBreakpointRequest(program.locationsOfLine(send).get(0))
          .enable();
      jvm.resume();

      assertThat(local(mainFrame(await(jvm, BreakpointEvent.class).thread()), "senders"))
          .isEqualTo(2);
      jvm.dispose();
      assertThat(replay.finish().assertStatus(0).err())
          .contains("reproduced")
          .doesNotContain("Rank 1 waits");
    }
  }

  @Test
  void mistakesAreExplained() throws Exception {
    run("rempi_record", Gamble.command("print")).assertStatus(0);
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThat(
              run("rempi_replay", "--debug", "--debug-port", taken.getLocalPort())
                  .assertStatus(2)
                  .err())
          .contains("Choose another with --debug-port");
    }
    assertThat(run("rempi_replay", "--debug", "4").assertStatus(2).err())
        .contains("ranks 0 to 0, not 4");
    assertThat(
            run("rempi_replay", "--break", "0:7", "--debug-port", Ports.free())
                .assertStatus(0)
                .err())
        .contains("never came to rank 0 thread 0 event 7");
  }

  @Test
  void outputIsLabelledOrSplitByRank() throws Exception {
    List<String> lines =
        run("rempi_record", Jobs.of("multicore", 3, "rare.CrossedPhases"))
            .out()
            .lines()
            .filter(line -> line.contains(" sum "))
            .toList();
    assertThat(lines).hasSize(2);

    assertThat(run("rempi_replay", "--output", "label").assertStatus(0).out().lines())
        .containsSubsequence("[0] " + lines.get(0), "[0] " + lines.get(1));
    assertThat(run("rempi_replay", "--output", "split").assertStatus(0).out())
        .doesNotContain(" sum ");
    assertThat(Files.readAllLines(folder.resolve("rempi-output/rank_0.out")))
        .containsSubsequence(lines);
    assertThat(folder.resolve("rempi-output/rank_2.out")).content().doesNotContain(" sum ");
  }

  /** The tools load classes, each of which would otherwise shift the program's identity hashes. */
  @Test
  void toolsLeaveTheOrderOfHashSetsAsRecorded() throws Exception {
    Outcome recorded =
        run(
                "rempi_record",
                "--noise",
                "java",
                "-cp",
                Installation.examplesJar(),
                "rempi.apps.values.Orders",
                3)
            .assertStatus(0);
    String order =
        recorded
            .out()
            .lines()
            .filter(line -> line.startsWith("identity"))
            .findFirst()
            .orElseThrow();

    assertThat(run("rempi_replay", "--output", "label", "REMPI_TRACE=.").assertStatus(0).out())
        .contains("[0] " + order);
  }

  private int awaitPort(Running replay, String news) throws Exception {
    Pattern announcement = Pattern.compile(Pattern.quote(news) + ".*\n.*address: (\\d+)\n");
    replay.await(news, () -> announcement.matcher(replay.errorsSoFar()).find());
    Matcher found = announcement.matcher(replay.errorsSoFar());
    assertThat(found.find()).isTrue();
    return Integer.parseInt(found.group(1));
  }

  private static VirtualMachine attach(int port) throws Exception {
    AttachingConnector socket =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(connector -> connector.name().equals("com.sun.jdi.SocketAttach"))
            .findFirst()
            .orElseThrow();
    var arguments = socket.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue(Integer.toString(port));
    return socket.attach(arguments);
  }

  private static <T extends Event> T await(VirtualMachine jvm, Class<T> type) throws Exception {
    EventSet events = jvm.eventQueue().remove(Running.TIMEOUT.toMillis());
    assertThat(events).as("events").isNotNull().hasOnlyElementsOfType(type);
    return type.cast(events.eventIterator().next());
  }

  private static StackFrame mainFrame(ThreadReference thread) throws Exception {
    return thread.frames().stream()
        .filter(frame -> frame.location().method().name().equals("main"))
        .findFirst()
        .orElseThrow();
  }

  private static int local(StackFrame frame, String name) throws Exception {
    return ((IntegerValue) frame.getValue(frame.visibleVariableByName(name))).value();
  }

  private Running start(Object... flags) throws Exception {
    return new Terminal(folder).start("rempi_replay", List.of(flags));
  }

  private Outcome run(Object... words) throws Exception {
    return new Terminal(folder).run(words);
  }
}
