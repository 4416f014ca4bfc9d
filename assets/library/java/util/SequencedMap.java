package java.util;

public interface SequencedMap<K, V> extends Map<K, V> {
    Entry<K, V> firstEntry();
    Entry<K, V> lastEntry();
    Entry<K, V> pollFirstEntry();
    Entry<K, V> pollLastEntry();

    default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }
    default V putLast(K key, V value) { throw new UnsupportedOperationException(); }
}
