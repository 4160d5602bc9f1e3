package rempi.cli.watch;

import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import rempi.cli.inspect.Json;
import rempi.cli.inspect.Target;
import rempi.core.status.ExitStatus;
import rempi.core.status.RankState;

@Command(
    description = "Shows every rank's state, and who waits for whom, during a run or after it.",
    footer = "%nExample: rempi status run1",
    mixinStandardHelpOptions = true)
public final class StatusCommand implements Callable<Integer> {
  @Mixin private final Target target = new Target();

  @Override
  public Integer call() throws IOException, InterruptedException {
    JobState job = JobState.in(target.dir());
    if (target.json) {
      Json.print(job);
    } else {
      print(job);
    }
    if (job.deadlock() != null) {
      return ExitStatus.DEADLOCK;
    }
    return job.ranks().stream().anyMatch(rank -> rank.state() == RankState.FAILED)
        ? ExitStatus.RANK_FAILED
        : 0;
  }

  private static void print(JobState job) {
    System.out.println(job.running() ? "The job is running." : "The job is over.");
    for (JobState.Rank rank : job.ranks()) {
      String state = rank.state().name().toLowerCase(Locale.ROOT);
      System.out.println("rank " + rank.rank() + ": " + state + " (" + rank.detail() + ")");
      for (JobState.ThreadState thread : rank.threads()) {
        System.out.println(
            "  "
                + thread.doing()
                + (thread.waitsFor() == null ? "" : "\n    waits for " + thread.waitsFor()));
      }
    }
    if (job.deadlock() != null) {
      System.out.println("Deadlock:" + job.deadlock());
    }
  }
}
