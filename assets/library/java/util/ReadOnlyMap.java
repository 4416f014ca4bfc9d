package java.util;

import java.io.Serializable;
import java.util.function.BiFunction;
import java.util.function.Function;

import static java.util.ReadOnlyCollection.refusal;

final class ReadOnlyMap<K, V> implements Map<K, V>, Serializable {
    private final Map<K, V> source;

    ReadOnlyMap(Map<? extends K, ? extends V> source) { this.source = (Map<K, V>) Objects.requireNonNull(source); }

    static <K, V> Map<K, V> of(Object... keysAndValues) {
        Map<K, V> map = new LinkedHashMap<>(keysAndValues.length);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            K key = (K) Objects.requireNonNull(keysAndValues[i]);
            V value = (V) Objects.requireNonNull(keysAndValues[i + 1]);
            if (map.put(key, value) != null) throw new IllegalArgumentException("duplicate key: " + key);
        }
        return new ReadOnlyMap<>(map);
    }

    public int size() { return source.size(); }
    public boolean isEmpty() { return source.isEmpty(); }
    public boolean containsKey(Object key) { return source.containsKey(key); }
    public boolean containsValue(Object value) { return source.containsValue(value); }
    public V get(Object key) { return source.get(key); }
    public Set<K> keySet() { return new ReadOnlySet<>(source.keySet()); }
    public Collection<V> values() { return new ReadOnlyCollection<>(source.values()); }
    public boolean equals(Object other) { return other == this || source.equals(other); }
    public int hashCode() { return source.hashCode(); }
    public String toString() { return source.toString(); }

    public Set<Entry<K, V>> entrySet() {
        Set<Entry<K, V>> entries = source.entrySet();
        return new ReadOnlySet<>(new AbstractSet<Entry<K, V>>() {
            public int size() { return entries.size(); }
            public boolean contains(Object entry) { return entries.contains(entry); }

            public Iterator<Entry<K, V>> iterator() {
                return new Projection<Entry<K, V>, Entry<K, V>>(entries.iterator()) {
                    public Entry<K, V> next() { return AbstractMap.snapshot(source.next()); }
                };
            }
        });
    }

    public V put(K key, V value) { throw refusal(); }
    public V putIfAbsent(K key, V value) { throw refusal(); }
    public void putAll(Map<? extends K, ? extends V> other) { throw refusal(); }
    public V remove(Object key) { throw refusal(); }
    public boolean remove(Object key, Object value) { throw refusal(); }
    public V replace(K key, V value) { throw refusal(); }
    public boolean replace(K key, V expected, V value) { throw refusal(); }
    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) { throw refusal(); }
    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
    public void clear() { throw refusal(); }
}
