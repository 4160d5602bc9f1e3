package rempi.cli.watch;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import rempi.core.hang.HangWatch;
import rempi.core.recording.Ending;
import rempi.core.recording.RankSummary;
import rempi.core.recording.Recording;
import rempi.core.recording.RecordingFolder;
import rempi.core.status.Liveness;
import rempi.core.status.RankList;
import rempi.core.status.RankState;
import rempi.core.status.RankStatus;
import rempi.core.status.StatusFolder;
import rempi.core.status.Supervision;
import rempi.core.status.ThreadStatus;
import rempi.core.traffic.Pending;
import rempi.core.traffic.Transfer;

/**
 * The state vector of the job that records into a folder or replays it, or else of the recorded
 * one.
 *
 * @param deadlock the lines that explain it, or null
 */
record JobState(boolean running, List<Rank> ranks, @Nullable String deadlock) {
  record Rank(int rank, RankState state, String detail, List<ThreadState> threads) {}

  record ThreadState(int id, String name, String doing, @Nullable String waitsFor) {}

  private static final long POLL_MILLIS = 100;
  private static final long MAX_PROOF_MILLIS = 3_000;

  static JobState in(Path dir) throws InterruptedException {
    Optional<JobState> live = watch(RecordingFolder.statusDir(dir));
    if (live.isPresent()) {
      return live.get();
    }
    Recording recording = Recording.acrossHosts(dir);
    String prefix = StatusFolder.replayPrefix(recording.ranks().get(0).header().run());
    File[] replays =
        new File(System.getProperty("java.io.tmpdir"))
            .listFiles((in, name) -> name.startsWith(prefix));
    for (int i = 0; replays != null && i < replays.length && live.isEmpty(); i++) {
      live = watch(replays[i].toPath());
    }
    return live.orElseGet(() -> after(recording));
  }

  /** Listens long enough to tell who is silent, and to prove a deadlock. */
  private static Optional<JobState> watch(Path statusDir) throws InterruptedException {
    StatusFolder folder = new StatusFolder(statusDir, 0);
    Liveness liveness = new Liveness();
    HangWatch hang = new HangWatch();
    List<RankStatus> ranks = folder.read();
    long start = Supervision.now();
    for (; !ranks.isEmpty(); ranks = folder.read()) {
      long now = Supervision.now();
      liveness.listen(ranks, now);
      hang.listen(ranks, now);
      boolean mayBeHung =
          !hang.isStill()
              && ranks.stream().noneMatch(rank -> liveness.stateOf(rank) == RankState.RUNNING);
      if (now - start > (mayBeHung ? MAX_PROOF_MILLIS : Liveness.SILENCE_MILLIS + POLL_MILLIS)) {
        // Silence on another host may be a debugger's.
        boolean over = ranks.stream().allMatch(liveness::isGone);
        return over
            ? Optional.empty()
            : Optional.of(new JobState(true, during(ranks, liveness), hang.deadlock()));
      }
      Thread.sleep(POLL_MILLIS);
    }
    return Optional.empty();
  }

  private static List<Rank> during(List<RankStatus> statuses, Liveness liveness) {
    Map<Integer, RankStatus> byRank =
        statuses.stream().collect(Collectors.toMap(RankStatus::rank, Function.identity()));
    return IntStream.range(0, statuses.get(0).size())
        .mapToObj(
            number -> {
              RankStatus rank = byRank.get(number);
              if (rank == null) {
                return new Rank(number, RankState.UNREACHABLE, "it has not reported", List.of());
              }
              RankState state = liveness.stateOf(rank);
              String process = "process " + rank.jvm().pid() + " on " + rank.jvm().host();
              String cause =
                  state != RankState.FAILED
                      ? ""
                      : rank.ending().isOwn() ? "it " + rank.ending() + "; " : "it was killed; ";
              return new Rank(
                  number,
                  state,
                  cause + process,
                  rank.liveThreads().stream().map(thread -> describe(number, thread)).toList());
            })
        .toList();
  }

  private static ThreadState describe(int rank, ThreadStatus thread) {
    NavigableSet<Integer> peers = new TreeSet<>();
    for (Pending wait : thread.awaited()) {
      if (wait.role() == Transfer.Role.COLLECTIVE) {
        wait.members().stream().filter(member -> member != rank).forEach(peers::add);
      } else {
        peers.add(wait.peer());
      }
    }
    String doing =
        thread.describe()
            + (thread.activity() == ThreadStatus.Activity.RUNNING ? " (running)" : "");
    return new ThreadState(
        thread.id(), thread.name(), doing, peers.isEmpty() ? null : RankList.of(peers));
  }

  private static JobState after(Recording recording) {
    List<Rank> ranks = new ArrayList<>();
    StringBuilder deadlock = new StringBuilder();
    for (RankSummary rank : recording.ranks()) {
      Ending ending = rank.ending();
      RankState state =
          switch (ending.how()) {
            case HUNG -> RankState.BLOCKED;
            case CUT -> RankState.FAILED;
            default -> ending.isFailure() ? RankState.FAILED : RankState.FINISHED;
          };
      ranks.add(
          new Rank(
              rank.header().rank(),
              state,
              "it " + ending + ", after " + rank.calls() + " calls",
              List.of()));
      if (state == RankState.BLOCKED) {
        deadlock
            .append("\n  rank ")
            .append(rank.header().rank())
            .append(": ")
            .append(ending.detail());
      }
    }
    return new JobState(false, ranks, deadlock.isEmpty() ? null : deadlock.toString());
  }
}
