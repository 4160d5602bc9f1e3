package rempi.agent.instrument;

import org.objectweb.asm.ClassReader;

/** A cursor over the fields or the methods in a class file. It decodes only what it is asked. */
public final class Members {
  private final ClassReader type;
  private final char[] scratch;
  private int left;
  private int member;
  private int following;

  private Members(ClassReader type, char[] scratch, int table) {
    this.type = type;
    this.scratch = scratch;
    left = type.readUnsignedShort(table);
    following = table + 2;
  }

  public static Members fieldsOf(ClassReader type) {
    int interfaces = type.readUnsignedShort(type.header + 6);
    return new Members(type, new char[type.getMaxStringLength()], type.header + 8 + 2 * interfaces);
  }

  /** Passes over the fields that are left. */
  public Members thenMethods() {
    while (next()) {}
    return new Members(type, scratch, following);
  }

  public boolean next() {
    if (left == 0) {
      return false;
    }
    left--;
    member = following;
    following += 8;
    for (int attributes = type.readUnsignedShort(member + 6); attributes > 0; attributes--) {
      following = after(following);
    }
    return true;
  }

  public int access() {
    return type.readUnsignedShort(member);
  }

  public String name() {
    return type.readUTF8(member + 2, scratch);
  }

  public String descriptor() {
    return type.readUTF8(member + 4, scratch);
  }

  /** Where the method's instructions begin, after their length. 0 if it has none. */
  int code() {
    for (int attribute = member + 8; attribute < following; attribute = after(attribute)) {
      if (type.readUTF8(attribute, scratch).equals("Code")) {
        return attribute + 14;
      }
    }
    return 0;
  }

  private int after(int attribute) {
    return attribute + 6 + type.readInt(attribute + 2);
  }
}
