package rempi.cli.graph;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import rempi.core.recording.RecordingException;
import rempi.core.tools.Step;
import rempi.core.tools.TraceWriter;

/** All that a replay traced. Rows count from 1, rank after rank, so that 0 can mean none. */
public final class Steps {
  public static final int NONE = 0;

  private static final int ROW_BYTES = Step.WORDS * Long.BYTES;

  private final int[] firstRows;
  private final Store.Longs words;
  private final List<List<String>> stacks = new ArrayList<>();

  Steps(Path dir, int ranks, Store store) throws IOException {
    firstRows = new int[ranks + 1];
    long rows = 1;
    for (int rank = 0; rank < ranks; rank++) {
      if (!Files.exists(TraceWriter.stepsFile(dir, rank))) {
        throw new RecordingException(
            "Rank " + rank + " left no trace in " + dir + ". Every host must see that folder.");
      }
      firstRows[rank] = (int) rows;
      rows += Files.size(TraceWriter.stepsFile(dir, rank)) / ROW_BYTES;
    }
    if (rows > Integer.MAX_VALUE) {
      throw new RecordingException("The run has " + rows + " steps. Analyse a shorter one.");
    }
    firstRows[ranks] = (int) rows;
    words = store.longs(rows * Step.WORDS);
    for (int rank = 0; rank < ranks; rank++) {
      stacks.add(Files.readAllLines(TraceWriter.stacksFile(dir, rank)));
      copy(TraceWriter.stepsFile(dir, rank), rank);
    }
  }

  public int ranks() {
    return firstRows.length - 1;
  }

  public int firstRow(int rank) {
    return firstRows[rank];
  }

  /** One past the rank's last row. */
  public int endRow(int rank) {
    return firstRows[rank + 1];
  }

  /** How long a column must be to have a place for each row. */
  int length() {
    return firstRows[ranks()];
  }

  public int rankOf(int row) {
    int low = 0;
    for (int high = ranks() - 1; low < high; ) {
      int middle = (low + high) >>> 1;
      if (row < endRow(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  public Step get(int row) {
    long[] packed = new long[Step.WORDS];
    for (int word = 0; word < packed.length; word++) {
      packed[word] = words.get((long) row * Step.WORDS + word);
    }
    return Step.of(packed);
  }

  /** The program's frames, innermost first. */
  public List<String> stack(int row) {
    String frames = frames(rankOf(row), get(row));
    return frames.isEmpty() ? List.of() : List.of(frames.split(TraceWriter.FRAME_SEPARATOR, -1));
  }

  /** The innermost frame, or an empty text. */
  public String site(int rank, Step step) {
    String frames = frames(rank, step);
    int end = frames.indexOf(TraceWriter.FRAME_SEPARATOR);
    return end < 0 ? frames : frames.substring(0, end);
  }

  private String frames(int rank, Step step) {
    return stacks.get(rank).get(step.stack());
  }

  private void copy(Path file, int rank) throws IOException {
    ByteBuffer packed = ByteBuffer.allocate(ROW_BYTES);
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      for (long row = firstRow(rank); row < endRow(rank); row++) {
        in.readFully(packed.array());
        for (int word = 0; word < Step.WORDS; word++) {
          words.set(row * Step.WORDS + word, packed.getLong(word * Long.BYTES));
        }
      }
    }
  }
}
