package rempi.core.settings;

/** How the order of threads is recorded. The order is part of the format: append only. */
public enum Gating {
  /** A gate per object, which reads pass side by side. */
  EPOCH,
  /** A gate per object, which threads pass one by one. */
  CLOCK,
  /** One gate for the whole rank. */
  SERIAL,
  OFF
}
