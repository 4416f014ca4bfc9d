package java.util;

import java.io.Serializable;

/** Objects move, so the hash cannot be an address: the first request stores one in the key's header. */
public class IdentityHashMap<K, V> extends ChainedMap<K, V> implements Map<K, V>, Serializable, Cloneable {
    public IdentityHashMap() { this(16); }
    public IdentityHashMap(int size) { super(Checks.capacity(size, "expectedMaxSize is negative: ") | 1, 1); }

    public IdentityHashMap(Map<? extends K, ? extends V> other) {
        this(other.size());
        putAll(other);
    }

    public Object clone() { return new IdentityHashMap<>(this); }

    public boolean containsValue(Object value) {
        for (V each : values()) {
            if (each == value) return true;
        }
        return false;
    }

    int hash(Object key) { return System.identityHashCode(key); }
    boolean matches(Object key, Link<K, V> link) { return key == link.getKey(); }

    Link<K, V> newLink(int hash, K key, V value) { return new IdentityLink<>(hash, key, value); }

    static final class IdentityLink<K, V> extends StrongLink<K, V> {
        IdentityLink(int hash, K key, V value) { super(hash, key, value); }

        public int hashCode() { return hash() ^ System.identityHashCode(value); }

        public boolean equals(Object other) {
            return other instanceof Entry && ((Entry) other).getKey() == key && ((Entry) other).getValue() == value;
        }
    }
}
