package rempi.core.threads;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value for each object, by identity, that keeps no object alive. Finding one takes no lock. */
final class IdentityTable<V> {
  private static final int SMALLEST = 64;

  static final class Entry<V> extends WeakReference<Object> {
    final V value;
    private final int hash;

    Entry(Object key, int hash, V value) {
      super(key);
      this.hash = hash;
      this.value = value;
    }
  }

  private final Supplier<V> newValue;
  private volatile @Nullable Entry<V>[] slots = newSlots(SMALLEST);
  private int used;

  IdentityTable(Supplier<V> newValue) {
    this.newValue = newValue;
  }

  Entry<V> entry(Object key) {
    int hash = System.identityHashCode(key);
    Entry<V> entry = find(key, hash);
    return entry != null ? entry : add(key, hash);
  }

  private @Nullable Entry<V> find(Object key, int hash) {
    @Nullable Entry<V>[] table = slots;
    for (int slot = hash; ; slot++) {
      Entry<V> entry = table[slot & (table.length - 1)];
      if (entry == null || (entry.hash == hash && entry.refersTo(key))) {
        return entry;
      }
    }
  }

  private synchronized Entry<V> add(Object key, int hash) {
    Entry<V> entry = find(key, hash);
    if (entry == null) {
      if (++used > slots.length / 2) {
        dropDead();
      }
      entry = new Entry<>(key, hash, newValue.get());
      place(entry, slots);
    }
    return entry;
  }

  private void dropDead() {
    List<Entry<V>> live = new ArrayList<>();
    for (Entry<V> entry : slots) {
      if (entry != null && !entry.refersTo(null)) {
        live.add(entry);
      }
    }
    used = live.size() + 1;
    @Nullable Entry<V>[] table = newSlots(Math.max(SMALLEST, Integer.highestOneBit(used) * 8));
    for (Entry<V> entry : live) {
      place(entry, table);
    }
    slots = table;
  }

  private static <V> void place(Entry<V> entry, @Nullable Entry<V>[] table) {
    int slot = entry.hash;
    while (table[slot & (table.length - 1)] != null) {
      slot++;
    }
    table[slot & (table.length - 1)] = entry;
  }

  @SuppressWarnings("unchecked")
  private static <V> @Nullable Entry<V>[] newSlots(int length) {
    return (Entry<V>[]) new Entry<?>[length];
  }
}
