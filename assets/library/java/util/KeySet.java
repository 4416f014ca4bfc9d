package java.util;

class KeySet<K, V> extends AbstractSet<K> {
    final Map<K, V> map;

    KeySet(Map<K, V> map) { this.map = map; }

    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public boolean contains(Object key) { return map.containsKey(key); }

    public boolean remove(Object key) {
        return map.containsKey(key) && (map.remove(key) != null || !map.containsKey(key));
    }

    public Iterator<K> iterator() {
        return new Projection<Map.Entry<K, V>, K>(map.entrySet().iterator()) {
            public K next() { return source.next().getKey(); }
        };
    }
}
