package rempi.cli.mpj;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import rempi.cli.launch.UsageException;

/** A main class that is known to exist, so that a typo is one message and not a trace per rank. */
record Program(String mainClass, String classPath) {

  static Program find(LaunchLine line) throws IOException {
    Path folder = line.workingFolder();
    if (!Files.isDirectory(folder)) {
      throw new UsageException("-wdir: there is no folder " + folder);
    }
    Path first = line.isJar() ? Path.of(line.program()).toAbsolutePath() : folder;
    String mainClass = line.isJar() ? mainClassOf(first) : line.program();
    var entries = new ArrayList<>(List.of(first));
    for (String entry : line.classPath().split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        entries.addAll(expand(folder.resolve(entry)));
      }
    }

    var classPath = new StringJoiner(File.pathSeparator);
    var urls = new ArrayList<URL>();
    for (Path entry : entries) {
      classPath.add(entry.toString());
      urls.add(entry.toUri().toURL());
    }
    try (var loader = new URLClassLoader(urls.toArray(new URL[0]), null)) {
      if (loader.findResource(mainClass.replace('.', '/') + ".class") == null) {
        throw new UsageException(
            "cannot find the class " + mainClass + " in " + classPath + "; check its name and -cp");
      }
    }
    return new Program(mainClass, classPath.toString());
  }

  /** The java command expands {@code lib/*}, but the class loaders of multicore ranks do not. */
  private static List<Path> expand(Path entry) throws IOException {
    Path folder = entry.getParent();
    if (!entry.endsWith("*") || folder == null || !Files.isDirectory(folder)) {
      return List.of(entry);
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(".jar")).sorted().toList();
    }
  }

  private static String mainClassOf(Path jar) {
    if (!Files.isRegularFile(jar)) {
      throw new UsageException("cannot find the jar " + jar);
    }
    try (var file = new JarFile(jar.toFile())) {
      Manifest manifest = file.getManifest();
      String name =
          manifest == null
              ? null
              : manifest.getMainAttributes().getValue(Attributes.Name.MAIN_CLASS);
      if (name == null) {
        throw new UsageException(
            jar + " names no Main-Class; give it with -cp, and name the class");
      }
      return name.strip();
    } catch (IOException e) {
      throw new UsageException("cannot read the jar " + jar + ": " + e.getMessage());
    }
  }
}
