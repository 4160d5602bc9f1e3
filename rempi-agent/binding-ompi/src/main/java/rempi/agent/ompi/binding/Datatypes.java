package rempi.agent.ompi.binding;

import org.agrona.collections.Long2ObjectHashMap;
import rempi.core.trail.Call;

/** Names datatypes, and knows how they lie in a buffer. */
final class Datatypes {
  /**
   * In bytes.
   *
   * @param code an index into {@link Call#TYPES}
   * @param size of one element's data
   * @param extent from one element to the next
   * @param end how far the first element reaches
   * @param isDense whether a message lies at the start of its buffer, without gaps
   */
  record Layout(int code, int size, int extent, int end, boolean isDense) {
    long bytes(int count) {
      return (long) count * size;
    }
  }

  static final Layout OPAQUE = new Layout(0, 0, 0, 0, false);

  private static final int PACKED = Call.TYPES.indexOf("PACKED");

  private final Library library;

  /** By their index in {@link Call#TYPES}. At 0, for all others, stands the null type. */
  private final long[] basicHandles = new long[PACKED + 1];

  private final Layout[] basicLayouts = new Layout[PACKED + 1];
  private final Long2ObjectHashMap<Layout> derived = new Long2ObjectHashMap<>();

  Datatypes(Library library) throws ReflectiveOperationException {
    this.library = library;
    basicHandles[0] = library.handle("Datatype", "DATATYPE_NULL");
    for (int code = 1; code <= PACKED; code++) {
      basicHandles[code] = library.handle("Datatype", Call.TYPES.get(code));
      basicLayouts[code] = measure(code, basicHandles[code]);
    }
  }

  long packed() {
    return basicHandles[PACKED];
  }

  Layout layout(long type) {
    for (int code = 1; code <= PACKED; code++) {
      if (basicHandles[code] == type) {
        return basicLayouts[code];
      }
    }
    return type == 0 || type == basicHandles[0] ? OPAQUE : derivedLayout(type);
  }

  /** The library may give its handle to another one. */
  synchronized void forget(long type) {
    derived.remove(type);
  }

  private synchronized Layout derivedLayout(long type) {
    Layout layout = derived.get(type);
    if (layout == null) {
      layout = measure(0, type);
      derived.put(type, layout);
    }
    return layout;
  }

  private Layout measure(int code, long type) {
    int size = library.types.getSize(type);
    int[] declared = new int[2];
    int[] real = new int[2];
    library.types.getLbExtent(type, declared);
    library.types.getTrueLbExtent(type, real);
    boolean isDense = real[0] == 0 && real[1] == size && declared[1] == size;
    return new Layout(code, size, declared[1], real[0] + real[1], isDense);
  }
}
