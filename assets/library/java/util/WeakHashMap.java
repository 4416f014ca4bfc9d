package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * Each entry is a weak reference to its key. When a key dies, the collector clears the entry and puts it on a queue.
 * The value stays strongly reachable until the map is next used and finds the entry there, so it takes a second
 * collection to reclaim it. A value that refers to its own key keeps the entry for ever.
 */
public class WeakHashMap<K, V> extends ChainedMap<K, V> implements Map<K, V> {
    private final ReferenceQueue<K> queue = new ReferenceQueue<>();

    public WeakHashMap() { this(16); }
    public WeakHashMap(int capacity) { this(capacity, 0.75f); }

    public WeakHashMap(int capacity, float loadFactor) {
        super(HashMap.lengthFor(Checks.capacity(capacity, "Illegal Initial Capacity: ")),
                Checks.loadFactor(loadFactor, "Illegal Load factor: "));
    }

    public WeakHashMap(Map<? extends K, ? extends V> other) {
        this(Math.max(HashMap.capacityFor(other.size()), 16));
        putAll(other);
    }

    public int size() {
        dropDeadEntries();
        return size;
    }

    Link<K, V> entryFor(Object key) {
        dropDeadEntries();
        return super.entryFor(key);
    }

    public Set<Entry<K, V>> entrySet() {
        dropDeadEntries();
        return super.entrySet();
    }

    private void dropDeadEntries() {
        for (Object dead; (dead = queue.poll()) != null; ) {
            WeakLink<K, V> link = (WeakLink<K, V>) dead;
            unlink(link);
            link.setValue(null);
        }
    }

    /** The null key cannot die, and a weak link would make it look dead. */
    Link<K, V> newLink(int hash, K key, V value) {
        return key == null ? new StrongLink<>(hash, null, value) : new WeakLink<>(hash, key, value, queue);
    }

    boolean isLive(Link<K, V> link, Object key) { return key != null || link instanceof StrongLink; }

    boolean matches(Object key, Link<K, V> link) {
        return key == null ? link instanceof StrongLink : super.matches(key, link);
    }

    int hash(Object key) {
        int code = Objects.hashCode(key);
        code ^= code >>> 20 ^ code >>> 12;
        return code ^ code >>> 7 ^ code >>> 4;
    }

    static final class WeakLink<K, V> extends WeakReference<K> implements Link<K, V> {
        private final int hash;
        private V value;
        private Link<K, V> nextInBin;

        WeakLink(int hash, K key, V value, ReferenceQueue<K> queue) {
            super(key, queue);
            this.hash = hash;
            this.value = value;
        }

        public int hash() { return hash; }
        public Link<K, V> next() { return nextInBin; }
        public void setNext(Link<K, V> next) { nextInBin = next; }
        public K getKey() { return get(); }
        public V getValue() { return value; }
        public boolean equals(Object other) { return Pair.equal(this, other); }
        public int hashCode() { return Pair.hash(this); }
        public String toString() { return get() + "=" + value; }

        public V setValue(V replacement) {
            V old = value;
            value = replacement;
            return old;
        }
    }
}
