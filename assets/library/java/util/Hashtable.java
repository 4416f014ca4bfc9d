package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    static final class Table<K, V> extends ChainedMap<K, V> {
        Table(int length, float loadFactor) { super(length, loadFactor); }

        public V put(K key, V value) { return super.put(key, Objects.requireNonNull(value)); }
        int hash(Object key) { return key.hashCode(); }

        void insert(Link<K, V> link) {
            if (size >= threshold()) rehash(2 * table.length + 1);
            push(link);
            size++;
        }
    }

    private final Map<K, V> map;

    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        int length = Math.max(Checks.capacity(capacity, "Illegal Capacity: "), 1);
        map = new SynchronizedMap<>(new Table<>(length, Checks.loadFactor(loadFactor, "Illegal Load: ")), this);
    }

    public Hashtable(Map<? extends K, ? extends V> other) {
        this(Math.max(2 * other.size(), 11));
        putAll(other);
    }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object value) { return containsValue(value); }
    public boolean containsKey(Object key) { return map.containsKey(key); }
    public boolean containsValue(Object value) { return map.containsValue(Objects.requireNonNull(value)); }
    public V get(Object key) { return map.get(key); }
    public V getOrDefault(Object key, V otherwise) { return map.getOrDefault(key, otherwise); }
    public V put(K key, V value) { return map.put(key, value); }
    public V putIfAbsent(K key, V value) { return map.putIfAbsent(key, value); }
    public void putAll(Map<? extends K, ? extends V> other) { map.putAll(other); }
    public V remove(Object key) { return map.remove(key); }
    public boolean remove(Object key, Object value) { return map.remove(key, value); }
    public V replace(K key, V value) { return map.replace(key, value); }
    public boolean replace(K key, V expected, V value) { return map.replace(key, expected, value); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) { map.replaceAll(f); }
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) { return map.compute(key, f); }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> f) { return map.computeIfAbsent(key, f); }
    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) { return map.merge(key, value, f); }
    public void forEach(BiConsumer<? super K, ? super V> action) { map.forEach(action); }
    public void clear() { map.clear(); }
    public Set<K> keySet() { return map.keySet(); }
    public Collection<V> values() { return map.values(); }
    public Set<Entry<K, V>> entrySet() { return map.entrySet(); }
    public Enumeration<K> keys() { return Collections.enumeration(new ArrayList<>(keySet())); }
    public Enumeration<V> elements() { return Collections.enumeration(new ArrayList<>(values())); }
    public boolean equals(Object other) { return map.equals(other); }
    public int hashCode() { return map.hashCode(); }
    public String toString() { return map.toString(); }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        return map.computeIfPresent(key, f);
    }
}
