package rempi.core.settings;

/** A user's mistake in a setting. The message lists the good values. */
public final class SettingException extends RuntimeException {
  SettingException(String message) {
    super(message);
  }
}
