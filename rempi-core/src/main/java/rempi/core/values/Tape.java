package rempi.core.values;

/** A sequence of values, being written or read back. */
interface Tape {
  /** What the program is to see, given what the source says in this run. */
  long exchange(Source source, int site, long actual);
}
