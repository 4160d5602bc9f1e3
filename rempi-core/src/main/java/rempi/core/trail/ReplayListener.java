package rempi.core.trail;

/** What a replaying thread tells its rank. */
public interface ReplayListener {
  /** The thread has come as far as it was recorded, with these hashes. */
  void reachedEnd(long hashes);

  /** Data differs from the recording. The replay goes on. */
  void dataDiffers(String report);

  /** Stops the replay. Never returns; the result only lets callers write {@code throw}. */
  Error diverged(String report);

  /** Holds a thread that has nothing more recorded. Never returns either. */
  Error outOfRecording();
}
