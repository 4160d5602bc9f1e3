package rempi.hooks;

/** Tells the gates whether any rank of this JVM has a second thread. */
public final class GateSwitch {
  private GateSwitch() {}

  /**
   * The agent rewrites this to return true. Unlike a flag it is a constant to the compiler, so that
   * until then no trace of a gate is left in the program's loops.
   */
  public static boolean isOn() {
    return false;
  }
}
