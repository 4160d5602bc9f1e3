package rempi.core.hostile;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rempi.codec.event.Channel;
import rempi.codec.event.Kind;
import rempi.codec.file.Cursor;
import rempi.codec.file.RankFile;
import rempi.codec.file.RankFileWriter;
import rempi.core.clock.LamportClock;
import rempi.core.hostile.GeneratedRank.Parts;
import rempi.core.hostile.GeneratedRank.Shape;
import rempi.core.hostile.Mailbox.Message;
import rempi.core.matching.PendingWildcards;
import rempi.core.matching.PinnedWildcards;
import rempi.core.matching.RecordingMatcher;
import rempi.core.matching.ReplayingMatcher;
import rempi.core.settings.Settings;
import rempi.core.settings.Variable;
import rempi.core.trail.RecordingTrail;
import rempi.core.trail.ReplayListener;
import rempi.core.trail.ReplayingTrail;
import rempi.core.trail.TextNumbers;

/** Generated programs, killed at any step, replay exactly under any other schedule. */
class HostileReplayTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 90);

  @TempDir Path folder;
  private final List<AutoCloseable> files = new ArrayList<>();
  private int ranksAtEnd;

  @Test
  void everyReplayEqualsItsRecording() throws Exception {
    int varied = 0;
    long inRuns = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      var random = new Random(seed * 31L);
      Shape shape =
          new Shape(
              seed,
              3 + seed % 4,
              pick(random, 1, 2, 2, 3),
              pick(random, 0, 0, 0, 5, 30, 600),
              pick(random, 0, 2, 10, 60));
      Settings settings =
          Settings.parse(
              Map.of(
                  Variable.REMPI_MAX,
                  "" + pick(random, 9, 300, 65536, 65536),
                  Variable.REMPI_ENCODE,
                  "" + pick(random, 0, 1, 4, 4, 4, 4)));
      int killAt = pick(random, 300, 3000, 12_000, 12_000);
      List<List<String>> other =
          run(
              shape,
              -seed,
              killAt,
              (rank, mailbox) -> recorder(settings, shape, "other", rank, mailbox));
      List<List<String>> recorded =
          run(
              shape,
              seed + 1000,
              killAt,
              (rank, mailbox) -> recorder(settings, shape, "run", rank, mailbox));
      varied += differ(recorded, other) ? 1 : 0;
      inRuns += receivesInRuns(shape);

      for (int schedule = 0; schedule < 2; schedule++) {
        ranksAtEnd = 0;
        List<List<String>> replayed =
            run(
                shape,
                random.nextLong(),
                Integer.MAX_VALUE,
                (rank, mailbox) -> replayer(shape, rank, mailbox));
        assertThat(replayed).as("%s", shape).isEqualTo(recorded);
        assertThat(ranksAtEnd).as("%s", shape).isEqualTo(shape.ranks());
      }
    }
    assertThat(varied)
        .as("programs whose order depends on the schedule")
        .isGreaterThan(PROGRAMS / 2);
    assertThat(inRuns).as("receives stored as epoch lines").isGreaterThan(10L * PROGRAMS);
  }

  private List<List<String>> run(
      Shape shape, long schedule, int steps, BiFunction<Integer, Mailbox, Parts> parts)
      throws Exception {
    var scheduler = new Scheduler(schedule);
    List<Mailbox> mailboxes = new ArrayList<>();
    while (mailboxes.size() < shape.ranks()) {
      mailboxes.add(new Mailbox(scheduler));
    }
    List<List<String>> seen = new ArrayList<>();
    for (int rank = 0; rank < shape.ranks(); rank++) {
      List<Queue<Message>> links = new ArrayList<>();
      for (Mailbox destination : mailboxes) {
        Queue<Message> link = new ArrayDeque<>();
        links.add(link);
        scheduler.addAction(() -> !link.isEmpty(), () -> destination.arrive(link.remove()));
      }
      Mailbox own = mailboxes.get(rank);
      var program = new GeneratedRank(shape, rank, scheduler, own, links, parts.apply(rank, own));
      seen.add(program.seen);
      scheduler.addRank(program);
    }
    assertThat(scheduler.run(steps)).as("%s", shape).isEmpty();
    while (!files.isEmpty()) {
      files.remove(0).close();
    }
    return seen;
  }

  private Parts recorder(Settings settings, Shape shape, String name, int rank, Mailbox mailbox) {
    RankFileWriter[] file = new RankFileWriter[1];
    file[0] =
        new RankFileWriter(
            settings.header(1, rank, shape.ranks()),
            settings.chunkEvents(),
            () -> file[0].maintain());
    file[0].create(path(name, shape, rank));
    files.add(file[0]);
    var clock = new LamportClock(rank, 0);
    var trail = new RecordingTrail(clock, file[0].newWriter(0), new TextNumbers(file[0]), settings);
    var pending = new PendingWildcards(file[0].newWriter(1));
    pending.attach(mailbox);
    return new Parts(trail, new RecordingMatcher(trail, clock, pending, () -> true), clock);
  }

  private Parts replayer(Shape shape, int rank, Mailbox mailbox) {
    RankFile file = open(shape, rank);
    ReplayListener listener =
        new ReplayListener() {
          @Override
          public void reachedEnd(long hashes) {
            ranksAtEnd++;
          }

          @Override
          public void dataDiffers(String report) {
            throw new AssertionError(report);
          }

          @Override
          public Error diverged(String report) {
            return new AssertionError(report);
          }

          @Override
          public Error outOfRecording() {
            return new Scheduler.Stopped();
          }
        };
    // A rank that was starved until the kill has no end to reach.
    ranksAtEnd += file.threads(Channel.CHECKS).isEmpty() ? 1 : 0;
    var clock = new LamportClock(rank, 0);
    var trail = new ReplayingTrail(clock, file, 0, false, listener);
    return new Parts(
        trail,
        new ReplayingMatcher(trail, listener, clock, new PinnedWildcards(file), () -> mailbox),
        clock);
  }

  private long receivesInRuns(Shape shape) {
    long receives = 0;
    for (int rank = 0; rank < shape.ranks(); rank++) {
      for (Cursor rows = open(shape, rank).cursor(0, Channel.OUTCOMES);
          rows.hasRow();
          rows.advance()) {
        receives += rows.kind() == Kind.EPOCH_SENDER ? rows.count() : 0;
      }
    }
    return receives;
  }

  private RankFile open(Shape shape, int rank) {
    try {
      RankFile file = new RankFile(path("run", shape, rank));
      files.add(file);
      return file;
    } catch (IOException e) {
      throw new AssertionError(e);
    }
  }

  private Path path(String name, Shape shape, int rank) {
    return folder.resolve(name + "-" + shape.seed() + "-" + rank);
  }

  /** In more than how far the kill let them come. */
  private static boolean differ(List<List<String>> first, List<List<String>> second) {
    for (int rank = 0; rank < first.size(); rank++) {
      int common = Math.min(first.get(rank).size(), second.get(rank).size());
      if (!first.get(rank).subList(0, common).equals(second.get(rank).subList(0, common))) {
        return true;
      }
    }
    return false;
  }

  private static int pick(Random random, int... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
