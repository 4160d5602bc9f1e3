package rempi.core.status;

/** Our exit statuses. Where several from 90 up apply, the lowest wins. */
public final class ExitStatus {
  public static final int USAGE = 2;
  public static final int BAD_RECORDING = 90;
  public static final int DIVERGED = 91;
  public static final int DEADLOCK = 92;
  public static final int RANK_FAILED = 93;
  public static final int FINDINGS = 94;
  public static final int CUT_SHORT = 95;

  private ExitStatus() {}

  /** Whether it is one of those from 90 up, which come with a message of ours. */
  public static boolean isVerdict(int status) {
    return status >= BAD_RECORDING && status <= CUT_SHORT;
  }
}
