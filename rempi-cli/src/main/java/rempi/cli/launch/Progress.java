package rempi.cli.launch;

import java.io.PrintStream;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import rempi.core.status.Verdict;

/** Counts a command's runs: with a bar on a terminal, and with a few lines in a log. */
public final class Progress implements AutoCloseable {
  private static final int WIDTH = 79;
  private static final int LINES = 10;

  private final String task;
  private final int runs;
  private final @Nullable ProgressBar bar;
  private int done;

  @SuppressWarnings("SystemConsoleNull")
  public Progress(String task, int runs) {
    this(task, runs, System.console() == null ? null : System.err);
  }

  Progress(String task, int runs, @Nullable PrintStream terminal) {
    this.task = task;
    this.runs = runs;
    bar =
        terminal == null
            ? null
            : new ProgressBarBuilder()
                .setTaskName("rempi: " + task)
                .setInitialMax(runs)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new ConsoleProgressBarConsumer(terminal, WIDTH))
                .build();
  }

  public void step() {
    done++;
    if (bar != null) {
      bar.step();
    } else if (done % Math.max(runs / LINES, 1) == 0) {
      Verdict.say(task + ": " + done + " of " + runs + " runs");
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
