package rempi.endtoend;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .importPaths(
              Stream.of(
                      "rempi-codec",
                      "rempi-core",
                      "rempi-cli",
                      "rempi-agent/hooks",
                      "rempi-agent/runtime",
                      "rempi-agent/binding-mpj",
                      "rempi-agent/binding-ompi")
                  .map(module -> Path.of("..", module, "target/classes"))
                  .toList());

  @Test
  void dependenciesPointOneWay() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("codec")
        .definedBy("rempi.codec..")
        .layer("core")
        .definedBy("rempi.core..")
        .layer("hooks")
        .definedBy("rempi.hooks..", "rempi.api..")
        .layer("agent")
        .definedBy("rempi.agent..")
        .layer("cli")
        .definedBy("rempi.cli..")
        .whereLayer("codec")
        .mayNotAccessAnyLayer()
        .whereLayer("core")
        .mayOnlyAccessLayers("codec")
        .whereLayer("hooks")
        .mayNotAccessAnyLayer()
        .whereLayer("agent")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("cli")
        .mayNotBeAccessedByAnyLayer()
        .check(PRODUCT);
  }

  @Test
  void onlyBindingsKnowAnMpiLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackage("rempi.agent.*.binding")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("mpi..", "mpjdev..", "mpjbuf..", "xdev..")
        .check(PRODUCT);
  }

  @Test
  void onlyTheAgentKnowsBytecode() {
    noClasses()
        .that()
        .resideOutsideOfPackage("rempi.agent..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.objectweb..")
        .check(PRODUCT);
  }
}
