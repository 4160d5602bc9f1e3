package rempi.agent;

import java.io.IOException;
import java.io.InputStream;

/**
 * Defines a binding's classes where they can link both to the agent and to one copy of an MPI
 * library. The program's loader is its parent, and so never sees them.
 */
public final class BindingLoader extends ClassLoader {
  private static final ClassLoader AGENT = BindingLoader.class.getClassLoader();

  static {
    registerAsParallelCapable();
  }

  private final String bindingPackage;

  public BindingLoader(ClassLoader library, String bindingPackage) {
    super("rempi-binding", library);
    this.bindingPackage = bindingPackage + ".";
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith(bindingPackage)) {
      boolean ours = name.startsWith("rempi.") || name.startsWith("org.agrona.");
      return ours ? AGENT.loadClass(name) : super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : findClass(name);
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in =
        name.startsWith(bindingPackage)
            ? AGENT.getResourceAsStream(name.replace('.', '/') + ".class")
            : null) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
