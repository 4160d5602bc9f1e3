package rempi.core.settings;

/**
 * What makes a faulty program show its fault. A replay takes these from its recording.
 *
 * @param inspects whether every call is logged and compared, as by {@code rempi check}
 * @param injectsBarriers whether a barrier comes before every collective
 * @param synchronousSends whether a standard send waits for its receive
 * @param survivesFailure whether a call that depends on a dead rank throws, and the job goes on
 */
public record Checks(
    boolean inspects, boolean injectsBarriers, boolean synchronousSends, boolean survivesFailure) {
  static Checks parse(Given given) {
    boolean inspects = given.isOn(Variable.REMPI_CHECK, false);
    return new Checks(
        inspects,
        given.isOn(Variable.REMPI_INJECT_BARRIER, inspects),
        given.isOn(Variable.REMPI_SYNC_SEND, false),
        given.choice(Variable.REMPI_ON_FAILURE, 0) == 1);
  }

  static Checks ofBits(int bits) {
    return new Checks((bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0, (bits & 8) != 0);
  }

  int bits() {
    return (inspects ? 1 : 0)
        | (injectsBarriers ? 2 : 0)
        | (synchronousSends ? 4 : 0)
        | (survivesFailure ? 8 : 0);
  }
}
