package rempi.hooks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * Loads the agent from the folder {@code private/} of its jar, where no other loader looks. A
 * {@code URLClassLoader} would open a connection for each of some 300 classes.
 */
final class PrivateLoader extends ClassLoader {
  static final String FOLDER = "private/";

  static {
    registerAsParallelCapable();
  }

  private final ZipFile jar;

  PrivateLoader(ZipFile jar) {
    super("rempi", getPlatformClassLoader());
    this.jar = jar;
  }

  /** Looks in the jar first, because a parent that lacks a class takes long to say so. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    ZipEntry entry = jar.getEntry(FOLDER + name.replace('.', '/') + ".class");
    if (entry == null) {
      return getParent().loadClass(name);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : define(name, entry);
    }
  }

  @Override
  public @Nullable InputStream getResourceAsStream(String name) {
    ZipEntry entry = jar.getEntry(FOLDER + name);
    try {
      return entry == null ? null : jar.getInputStream(entry);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Class<?> define(String name, ZipEntry entry) throws ClassNotFoundException {
    try (InputStream in = jar.getInputStream(entry)) {
      byte[] bytes = new byte[(int) entry.getSize()];
      return defineClass(name, bytes, 0, in.readNBytes(bytes, 0, bytes.length));
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
