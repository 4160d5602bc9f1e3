package rempi.codec.event;

/** A row's kind (8 bits), operation (8 bits) and call site (16 bits), packed into an int. */
public final class Head {
  public static final int MAX_SITE = 0xFFFF;

  private Head() {}

  public static int of(Kind kind, int op, int site) {
    return kind.ordinal() | op << 8 | site << 16;
  }

  public static Kind kind(int head) {
    return Kind.of(head & 0xFF);
  }

  /** As comparing {@link #kind}, without looking it up. */
  public static boolean is(int head, Kind kind) {
    return (head & 0xFF) == kind.ordinal();
  }

  public static int op(int head) {
    return head >>> 8 & 0xFF;
  }

  public static int site(int head) {
    return head >>> 16;
  }

  public static int withKind(int head, Kind kind) {
    return of(kind, op(head), site(head));
  }
}
