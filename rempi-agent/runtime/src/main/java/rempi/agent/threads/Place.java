package rempi.agent.threads;

import java.util.Objects;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.Site;

/** What the visitors that gate one method share. */
final class Place {
  static final String OBJECT = "Ljava/lang/Object;";
  static final String HOOKS = "rempi/hooks/GateHooks";

  final GatedClass type;
  final String method;
  final Site line;

  /** A hash of the texts since {@code System.out} was loaded, within a print statement. */
  private int printedTexts;

  private boolean isInPrint;

  Place(GatedClass type, Site line) {
    this.type = type;
    this.line = line;
    method = line.method;
  }

  static void hook(MethodVisitor code, String name, String descriptor) {
    code.visitMethodInsn(Opcodes.INVOKESTATIC, HOOKS, name, descriptor, false);
  }

  int site() {
    return type.isJdk ? 0 : line.number();
  }

  void beginPrint() {
    isInPrint = true;
    printedTexts = 0;
  }

  void addText(Object constant) {
    if (isInPrint && constant instanceof String text) {
      printedTexts = 31 * printedTexts + text.hashCode();
    }
  }

  /**
   * Returns the statement's fingerprint, which new lines and new lambdas around it do not change.
   */
  int endPrint(String callee) {
    String caller =
        method.startsWith("lambda$") ? method.substring(0, method.lastIndexOf('$')) : method;
    int fingerprint = Objects.hash(type.name, caller, callee, printedTexts);
    isInPrint = false;
    printedTexts = 0;
    return fingerprint;
  }

  boolean racesOnArrays() {
    return type.racy.includeArraysIn(type.className, method);
  }
}
