package java.util;

public interface NavigableMap<K, V> extends SortedMap<K, V> {
    Entry<K, V> lowerEntry(K key);
    Entry<K, V> floorEntry(K key);
    Entry<K, V> ceilingEntry(K key);
    Entry<K, V> higherEntry(K key);
    K lowerKey(K key);
    K floorKey(K key);
    K ceilingKey(K key);
    K higherKey(K key);
    NavigableMap<K, V> descendingMap();
    NavigableSet<K> navigableKeySet();
    NavigableSet<K> descendingKeySet();
    NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo);
    NavigableMap<K, V> headMap(K to, boolean inclusive);
    NavigableMap<K, V> tailMap(K from, boolean inclusive);

    default NavigableMap<K, V> reversed() { return descendingMap(); }
}
