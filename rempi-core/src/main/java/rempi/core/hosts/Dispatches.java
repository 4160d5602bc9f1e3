package rempi.core.hosts;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import rempi.core.recording.Elsewhere;
import rempi.core.recording.RecordingFolder;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.status.RankStatus;
import rempi.core.status.StatusFolder;
import rempi.core.status.Verdict;

/** The launcher's side. It leaves each status where the rank would have, had it seen the folder. */
public final class Dispatches {
  private Dispatches() {}

  /**
   * A stream for the job's output, which goes on to {@code out} without the dispatches.
   *
   * @param settings as the ranks are given them
   */
  public static OutputStream takenFrom(OutputStream out, Settings settings) {
    StatusFolder folder =
        new StatusFolder(
            Objects.requireNonNullElse(
                settings.statusDir(), RecordingFolder.statusDir(settings.dir())),
            0);
    return new LineTap(out, Dispatch.mark(settings.run()), text -> file(text, folder, settings));
  }

  private static void file(String text, StatusFolder folder, Settings settings) {
    try {
      Dispatch dispatch = Dispatch.parse(text);
      RankStatus status = dispatch.status();
      if (settings.mode() == Mode.RECORD) {
        new Elsewhere(
                settings.run(),
                status.rank(),
                status.size(),
                status.jvm().host(),
                dispatch.code(),
                status.ending())
            .addTo(settings.dir());
      }
      boolean unused = folder.publish(status);
    } catch (IOException | IllegalArgumentException e) {
      Verdict.say("A report from another host was lost (" + e.getMessage() + ").");
    }
  }
}
