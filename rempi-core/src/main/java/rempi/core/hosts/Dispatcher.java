package rempi.core.hosts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import rempi.codec.file.RankFile;
import rempi.core.recording.RankSummary;
import rempi.core.recording.RecordingException;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.RankStatus;
import rempi.core.status.ReplayProgress;

/**
 * A JVM's side. It sends only what a verdict rests on, a few lines in a whole run, because a script
 * may have pointed standard error at a file that people read.
 */
public final class Dispatcher {
  private final Settings settings;
  private final Map<Integer, List<?>> lastNews = new HashMap<>();

  /** Not System.err, which the program may replace, or hold locked. */
  private final FileOutputStream errors = new FileOutputStream(FileDescriptor.err);

  public Dispatcher(Settings settings) {
    this.settings = settings;
  }

  public void offer(RankStatus status) {
    ReplayProgress replay = status.replay();
    List<?> news =
        Arrays.asList(
            status.jvm().phase(),
            status.ending().toNote(),
            status.problem() == null,
            replay.atEnd(),
            replay.playedOut(),
            replay.dataDifference());
    if (news.equals(lastNews.put(status.rank(), news))) {
      return;
    }
    try {
      String text = new Dispatch(status, finalCode(status)).toText();
      errors.write((Dispatch.mark(settings.run()) + text + "\n").getBytes(US_ASCII));
    } catch (IOException e) {
      // The launcher will say which ranks it has not heard from.
    }
  }

  private OptionalLong finalCode(RankStatus status) throws IOException {
    if (settings.mode() != Mode.RECORD || status.jvm().phase() != RankStatus.Phase.GONE) {
      return OptionalLong.empty();
    }
    try (RankFile file =
        RankSummary.open(RecordingFolder.rankFile(settings.dir(), status.rank()))) {
      return file.isSealed() ? OptionalLong.of(RankSummary.of(file).code()) : OptionalLong.empty();
    } catch (RecordingException unwritten) {
      return OptionalLong.empty();
    }
  }
}
