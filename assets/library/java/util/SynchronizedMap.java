package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

final class SynchronizedMap<K, V> implements Map<K, V>, Serializable {
    private final Map<K, V> source;
    private final Object lock;

    /** A null lock stands for the view itself. */
    SynchronizedMap(Map<K, V> source, Object lock) {
        this.source = Objects.requireNonNull(source);
        this.lock = lock == null ? this : lock;
    }

    public int size() { synchronized (lock) { return source.size(); } }
    public boolean isEmpty() { synchronized (lock) { return source.isEmpty(); } }
    public boolean containsKey(Object key) { synchronized (lock) { return source.containsKey(key); } }
    public boolean containsValue(Object value) { synchronized (lock) { return source.containsValue(value); } }
    public V get(Object key) { synchronized (lock) { return source.get(key); } }
    public V getOrDefault(Object key, V other) { synchronized (lock) { return source.getOrDefault(key, other); } }
    public V put(K key, V value) { synchronized (lock) { return source.put(key, value); } }
    public V putIfAbsent(K key, V value) { synchronized (lock) { return source.putIfAbsent(key, value); } }
    public void putAll(Map<? extends K, ? extends V> other) { synchronized (lock) { source.putAll(other); } }
    public V remove(Object key) { synchronized (lock) { return source.remove(key); } }
    public boolean remove(Object key, Object value) { synchronized (lock) { return source.remove(key, value); } }
    public V replace(K key, V value) { synchronized (lock) { return source.replace(key, value); } }
    public boolean replace(K key, V old, V value) { synchronized (lock) { return source.replace(key, old, value); } }
    public void clear() { synchronized (lock) { source.clear(); } }
    public void forEach(BiConsumer<? super K, ? super V> action) { synchronized (lock) { source.forEach(action); } }
    public Set<K> keySet() { synchronized (lock) { return new SynchronizedSet<>(source.keySet(), lock); } }
    public boolean equals(Object other) { synchronized (lock) { return other == this || source.equals(other); } }
    public int hashCode() { synchronized (lock) { return source.hashCode(); } }
    public String toString() { synchronized (lock) { return source.toString(); } }

    public Set<Entry<K, V>> entrySet() {
        synchronized (lock) { return new SynchronizedSet<>(source.entrySet(), lock); }
    }

    public Collection<V> values() {
        synchronized (lock) { return new SynchronizedCollection<>(source.values(), lock); }
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) { source.replaceAll(function); }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        synchronized (lock) { return source.computeIfAbsent(key, function); }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) { return source.computeIfPresent(key, function); }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) { return source.compute(key, function); }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        synchronized (lock) { return source.merge(key, value, function); }
    }
}
