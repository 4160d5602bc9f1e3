package rempi.agent.threads;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.MethodRewriter;
import rempi.core.settings.Gating;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.threads.RacyAccesses;
import rempi.core.trail.CallSites;

/** One class while it gets its gates. */
final class GatedClass extends MethodRewriter {
  final ClassFacts.Index index;
  final RacyAccesses racy;
  final boolean isJdk;
  final boolean replays;

  /** Whether plain accesses are reported to the race detector. */
  final boolean isWatched;

  final boolean findsRaces;
  String name = "";
  boolean isInterface;
  int version;

  /** Those that may need gates, or null for all. */
  private final @Nullable BitSet methods;

  private final boolean hasGates;
  private int methodsSeen;
  private final List<Bridge> bridges = new ArrayList<>();
  private @Nullable String file;

  GatedClass(
      ClassVisitor next,
      ClassFacts.Index index,
      @Nullable BitSet methods,
      Settings settings,
      RacyAccesses racy,
      boolean isJdk) {
    super(next);
    this.index = index;
    this.methods = methods;
    this.racy = racy;
    this.isJdk = isJdk;
    replays = settings.mode() == Mode.REPLAY;
    findsRaces = settings.detectsRaces();
    isWatched = findsRaces && !isJdk;
    hasGates = settings.gating() != Gating.OFF;
  }

  @Override
  public void visit(
      int version,
      int access,
      String name,
      @Nullable String signature,
      @Nullable String parent,
      String @Nullable [] interfaces) {
    this.version = version & 0xFFFF;
    this.name = name;
    isInterface = (access & Opcodes.ACC_INTERFACE) != 0;
    super.visit(version, access, name, signature, parent, interfaces);
  }

  @Override
  public void visitSource(@Nullable String source, @Nullable String debug) {
    file = source;
    super.visitSource(source, debug);
  }

  @Override
  protected MethodVisitor rewrite(
      int access, String method, String descriptor, MethodVisitor next) {
    if (methods != null && !methods.get(methodsSeen++)) {
      return next;
    }
    if (runsOnAnyThread(method)) {
      boolean isFollowed = method.equals("<clinit>") && !isJdk;
      next = isFollowed ? new Initialiser(next) : new Bracket(next, hasFrames());
    }
    if (!hasGates) {
      return next;
    }
    Place place = new Place(this, method);
    MethodVisitor gated =
        new MonitorGates(new AccessGates(new CallGates(next, place), place), place, access);
    return isJdk ? new JdkAdjustments(gated, name, method) : gated;
  }

  @Override
  public void visitEnd() {
    for (Bridge bridge : bridges) {
      bridge.write(cv);
    }
    super.visitEnd();
  }

  /** Whether the JVM calls this method, on whichever thread first needs a class. */
  static boolean runsOnAnyThread(String method) {
    return method.equals("<clinit>") || method.equals("loadClass") || method.equals("findClass");
  }

  boolean hasFrames() {
    return version >= Opcodes.V1_6;
  }

  boolean takesBridges() {
    return !isInterface || version >= Opcodes.V1_8;
  }

  /** Returns the name of the new method, which shows in stack traces just above its caller. */
  String add(Bridge bridge, String caller) {
    bridges.add(bridge);
    return caller.replace("<", "").replace(">", "") + "$rempi" + bridges.size();
  }

  /** Whether its calls on collections that are not thread-safe pass gates. */
  boolean mayRaceOnObjects() {
    return isWatched || (!racy.isEmpty() && racy.includeObjectsIn(name.replace('/', '.')));
  }

  int site(String method, int line) {
    return isJdk
        ? 0
        : CallSites.register(CallSites.name(name.replace('/', '.'), method, file, line));
  }

  private final class Initialiser extends Bracket {
    Initialiser(MethodVisitor next) {
      super(next, hasFrames());
    }

    @Override
    void begin(MethodVisitor code) {
      code.visitLdcInsn(name);
      code.visitMethodInsn(
          Opcodes.INVOKESTATIC, STRAND_HOOKS, "beginInitialiser", "(Ljava/lang/String;)V", false);
    }
  }
}
