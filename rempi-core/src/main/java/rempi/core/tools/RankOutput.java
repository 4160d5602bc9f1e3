package rempi.core.tools;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import rempi.core.settings.ToolSettings;
import rempi.core.status.Verdict;

/** Keeps what a rank prints apart from the others: by a label on each line, or in its own files. */
final class RankOutput {
  /** Ranks may share a JVM, and with it {@code System.out}. Our own threads have no owner. */
  private static final ThreadLocal<@Nullable RankOutput> OWNER = new InheritableThreadLocal<>();

  private static final Switch OUT = new Switch("out", System.out);
  private static final Switch ERR = new Switch("err", System.err);

  static {
    System.setOut(OUT.printer());
    System.setErr(ERR.printer());
  }

  private final OutputStream out;
  private final OutputStream err;

  RankOutput(ToolSettings settings, int rank) {
    out = open(settings, rank, OUT);
    err = open(settings, rank, ERR);
  }

  /** The current thread, and those that it will start, print for this rank. */
  void claimThread() {
    OWNER.set(this);
  }

  void close() {
    // What this thread says from now on is ours.
    OWNER.remove();
    for (OutputStream stream : new OutputStream[] {out, err}) {
      if (stream instanceof Labels labels) {
        labels.endLine();
      }
    }
  }

  private static OutputStream open(ToolSettings settings, int rank, Switch stream) {
    if (settings.output() == ToolSettings.Output.SPLIT) {
      Path file = settings.outputDir().resolve("rank_" + rank + "." + stream.name);
      try {
        Files.createDirectories(settings.outputDir());
        return new FileOutputStream(file.toFile());
      } catch (IOException e) {
        Verdict.say(file + " cannot be written, so its lines are labelled instead: " + e);
      }
    }
    return new Labels(rank, stream.shared);
  }

  /** Sends what a thread prints to its rank's stream. */
  private static final class Switch extends OutputStream {
    private final String name;
    private final PrintStream shared;

    Switch(String name, PrintStream shared) {
      this.name = name;
      this.shared = shared;
    }

    /** Encodes as the JVM's own stream does. */
    PrintStream printer() {
      String property = "std" + name + ".encoding";
      String encoding = System.getProperty(property, System.getProperty("sun." + property));
      return new PrintStream(
          this, false, encoding == null ? Charset.defaultCharset() : Charset.forName(encoding));
    }

    @Override
    public void write(int next) throws IOException {
      write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      RankOutput owner = OWNER.get();
      (owner == null ? shared : this == OUT ? owner.out : owner.err).write(bytes, offset, length);
    }
  }

  /** Passes on whole lines only, so that those of different ranks do not mix. */
  private static final class Labels extends OutputStream {
    /** Breaks output that has no line ends. */
    private static final int LONGEST_LINE = 1 << 16;

    private final byte[] label;
    private final PrintStream shared;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();

    Labels(int rank, PrintStream shared) {
      this.shared = shared;
      label = ("[" + rank + "] ").getBytes(US_ASCII);
    }

    @Override
    public synchronized void write(int next) {
      if (line.size() == 0) {
        line.writeBytes(label);
      }
      line.write(next);
      if ((byte) next == '\n') {
        shared.write(line.toByteArray(), 0, line.size());
        line.reset();
      } else if (line.size() >= LONGEST_LINE && (byte) next >= 0) {
        endLine();
      }
    }

    synchronized void endLine() {
      if (line.size() > 0) {
        write('\n');
      }
    }
  }
}
