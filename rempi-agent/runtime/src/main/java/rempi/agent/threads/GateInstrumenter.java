package rempi.agent.threads;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import rempi.agent.RankThreads;
import rempi.agent.instrument.Instrumenter;
import rempi.agent.instrument.Program;
import rempi.agent.instrument.Survey;
import rempi.core.settings.Gating;
import rempi.core.settings.Settings;
import rempi.core.threads.RacyAccesses;
import rempi.core.values.Suspects;

/** Puts gates into the program's classes, and into those of the JDK that {@link Scope} names. */
final class GateInstrumenter implements Instrumenter {
  private final RankThreads threads;
  private final List<ClassIndex> indexes = new ArrayList<>();

  GateInstrumenter(RankThreads threads) {
    this.threads = threads;
  }

  @Override
  public boolean mayConcern(@Nullable ClassLoader loader, String name) {
    return loader == null
        ? Scope.isGatedJdk(name)
        : Program.mayUse(loader) && Scope.isProgram(name);
  }

  /** A method may be too long to take gates, and most programs would never have passed them. */
  @Override
  public boolean isEssential() {
    return false;
  }

  @Override
  public void missed(String className) {
    Suspects.addToAll("what threads do in " + className + ", which could not be given gates");
  }

  @Override
  public boolean sizesStacks() {
    return true;
  }

  @Override
  public ClassVisitor visitor(@Nullable ClassLoader loader, ClassReader type, ClassVisitor next) {
    boolean isJdk = loader == null;
    // A replay's ranks have the settings of the recording.
    Settings settings = threads.isHosting() ? threads.rank(0).settings() : threads.settings();
    RacyAccesses racy = isJdk ? RacyAccesses.NONE : threads.racyAccesses();
    ClassIndex index = indexOf(loader == null ? ClassLoader.getPlatformClassLoader() : loader);
    index.add(type);
    BitSet methods = null;
    if (!isJdk && racy.isEmpty() && !settings.detectsRaces()) {
      methods = Survey.methodsIn(type, new GateSurvey(index, settings.gating() != Gating.OFF));
    }
    boolean isLeftAlone =
        isJdk ? settings.gating() == Gating.OFF : methods != null && methods.isEmpty();
    return isLeftAlone ? next : new GatedClass(next, type, index, methods, settings, racy, isJdk);
  }

  private synchronized ClassIndex indexOf(ClassLoader loader) {
    for (int i = indexes.size() - 1; i >= 0; i--) {
      if (indexes.get(i).isFor(loader)) {
        return indexes.get(i);
      }
      if (indexes.get(i).isFor(null)) {
        indexes.remove(i);
      }
    }
    ClassIndex index = new ClassIndex(loader);
    indexes.add(index);
    return index;
  }
}
