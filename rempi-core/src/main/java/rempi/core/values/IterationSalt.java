package rempi.core.values;

import java.lang.reflect.Field;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import rempi.core.rank.Rank;
import rempi.core.rank.RecordingRank;

/** The number that a JVM draws as it boots, to shuffle {@code Set.of} and {@code Map.of}. */
final class IterationSalt {
  private static final String NOTE = "salt";

  private IterationSalt() {}

  static void note(Rank rank) {
    if (rank instanceof RecordingRank && rank.settings().random()) {
      try {
        rank.note(NOTE, Long.toString(ofThisJvm()));
      } catch (ReflectiveOperationException e) {
        rank.note(Suspects.NOTE + "the order of Set.of and Map.of", "");
      }
    }
  }

  static @Nullable Long recordedFor(Rank rank) {
    String salt = rank.recordedNotes().get(NOTE);
    return salt == null ? null : Long.valueOf(salt);
  }

  /** The agent has this Unsafe already; opening java.util would need one more grant. */
  private static long ofThisJvm() throws ReflectiveOperationException {
    Field salt = Class.forName("java.util.ImmutableCollections").getDeclaredField("SALT32L");
    Class<?> type = Class.forName("jdk.internal.misc.Unsafe");
    Object unsafe = type.getMethod("getUnsafe").invoke(null);
    Object base = type.getMethod("staticFieldBase", Field.class).invoke(unsafe, salt);
    Object offset = type.getMethod("staticFieldOffset", Field.class).invoke(unsafe, salt);
    // The plain getLong has an annotation, and reflection would take 20 ms to read that.
    return (Long)
        type.getMethod("getLongUnaligned", Object.class, long.class, boolean.class)
            .invoke(unsafe, base, offset, ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN);
  }
}
