package rempi.core.settings;

/** How much of each received message goes into the data hash. */
public enum PayloadCheck {
  OFF(0),
  HEAD(64),
  FULL(Integer.MAX_VALUE);

  private final int bytes;

  PayloadCheck(int bytes) {
    this.bytes = bytes;
  }

  public int bytes() {
    return bytes;
  }
}
