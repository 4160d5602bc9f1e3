package rempi.agent.threads;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import rempi.agent.instrument.ProgramRewriter;
import rempi.agent.instrument.Site;
import rempi.core.settings.Gating;
import rempi.core.settings.Mode;
import rempi.core.settings.Settings;
import rempi.core.threads.RacyAccesses;

/** One class while it gets its gates. */
final class GatedClass extends ProgramRewriter {
  private static final int MAJOR_VERSION_AT = 6;

  final ClassIndex index;
  final RacyAccesses racy;
  final boolean isJdk;
  final boolean replays;

  /** Whether plain accesses are reported to the race detector. */
  final boolean isWatched;

  final boolean findsRaces;

  /** With slashes. */
  final String name;

  final boolean isInterface;
  final int version;

  private final boolean hasGates;
  private final List<Bridge> bridges = new ArrayList<>();

  GatedClass(
      ClassVisitor next,
      ClassReader type,
      ClassIndex index,
      @Nullable BitSet methods,
      Settings settings,
      RacyAccesses racy,
      boolean isJdk) {
    super(next, type, methods);
    name = type.getClassName();
    isInterface = (type.getAccess() & Opcodes.ACC_INTERFACE) != 0;
    version = type.readUnsignedShort(MAJOR_VERSION_AT);
    this.index = index;
    this.racy = racy;
    this.isJdk = isJdk;
    replays = settings.mode() == Mode.REPLAY;
    findsRaces = settings.detectsRaces();
    isWatched = findsRaces && !isJdk;
    hasGates = settings.gating() != Gating.OFF;
  }

  @Override
  protected MethodVisitor rewrite(int access, Site site, MethodVisitor next) {
    String method = site.method;
    if (runsOnAnyThread(method)) {
      boolean isFollowed = method.equals("<clinit>") && !isJdk;
      next = isFollowed ? new Initialiser(next) : new Bracket(next, hasFrames());
    }
    if (!hasGates) {
      return next;
    }
    Place place = new Place(this, site);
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
    return isWatched || (!racy.isEmpty() && racy.includeObjectsIn(className));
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
