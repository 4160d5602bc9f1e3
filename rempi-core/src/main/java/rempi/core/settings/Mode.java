package rempi.core.settings;

public enum Mode {
  RECORD,
  REPLAY
}
