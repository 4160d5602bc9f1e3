package rempi.codec.event;

/**
 * The columns of a row. {@link #VALUE} has 64 bits and the others 32. Each {@link Kind} says what
 * it keeps in them; unused ones are 0.
 */
public enum Field {
  COMM,
  PEER,
  TAG,
  COUNT,
  RESULT,
  DETAIL,
  VALUE
}
