package rempi.cli.mpj;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import rempi.core.status.ExitStatus;

/** One JVM per rank on this host, with no daemon. */
final class LocalNiodevJob {
  /** How long ranks get to end by themselves, and say why, once one has failed. */
  private static final long GRACE_NANOS = TimeUnit.SECONDS.toNanos(2);

  private record Exit(int rank, int status) {}

  private final BlockingQueue<Exit> exits = new LinkedBlockingQueue<>();
  private final List<Process> ranks = new ArrayList<>();

  private LocalNiodevJob() {}

  static int run(LaunchLine line, Program program, Jvms jvms)
      throws IOException, InterruptedException {
    var job = new LocalNiodevJob();
    try (var rendezvous = new Rendezvous(line.ranks())) {
      for (int rank = 0; rank < line.ranks(); rank++) {
        job.watch(rank, jvms.start(JvmCommands.niodevRank(line, program, rank, rendezvous)));
      }
      int firstFailure = job.awaitFirstFailure(rendezvous, jvms);
      if (!job.endsWithinGrace()) {
        System.err.println("mpjrun: ending the remaining ranks");
        jvms.end();
      }
      return job.ranks.stream()
          .mapToInt(Process::exitValue)
          .filter(ExitStatus::isVerdict)
          .min()
          .orElse(firstFailure);
    }
  }

  private void watch(int rank, Process process) {
    ranks.add(process);
    var unused = process.onExit().thenRun(() -> exits.add(new Exit(rank, process.exitValue())));
  }

  /** Returns 0 once every rank has ended well. */
  private int awaitFirstFailure(Rendezvous rendezvous, Jvms jvms)
      throws IOException, InterruptedException {
    var ended = new ArrayList<Integer>();
    while (ended.size() < ranks.size()) {
      Exit exit = rendezvous.isComplete() ? exits.take() : exits.poll();
      if (exit == null) {
        rendezvous.poll();
      } else if (exit.status() != 0) {
        // ReMPI explains its own statuses.
        if (!jvms.wereEnded()
            && !(ExitStatus.isVerdict(exit.status()) && JvmCommands.isUnderLauncher())) {
          System.err.println(
              "mpjrun: rank " + exit.rank() + " exited with status " + exit.status());
        }
        return exit.status();
      } else {
        ended.add(exit.rank());
      }
      if (!ended.isEmpty() && rendezvous.keepsRanksWaiting()) {
        System.err.println(
            "mpjrun: rank " + ended.get(0) + " ended without MPI.Init, where others wait for it");
        return ExitStatus.RANK_FAILED;
      }
    }
    return 0;
  }

  private boolean endsWithinGrace() throws InterruptedException {
    long deadline = System.nanoTime() + GRACE_NANOS;
    for (Process rank : ranks) {
      if (!rank.waitFor(deadline - System.nanoTime(), TimeUnit.NANOSECONDS)) {
        return false;
      }
    }
    return true;
  }
}
