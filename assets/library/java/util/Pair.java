package java.util;

/** What the entries of all maps have in common. */
class Pair<K, V> implements Map.Entry<K, V> {
    final K key;
    V value;

    Pair(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() { return key; }
    public V getValue() { return value; }
    public boolean equals(Object other) { return equal(this, other); }
    public int hashCode() { return hash(this); }
    public String toString() { return key + "=" + value; }

    public V setValue(V replacement) {
        V old = value;
        value = replacement;
        return old;
    }

    static boolean equal(Map.Entry<?, ?> entry, Object other) {
        if (!(other instanceof Map.Entry)) return false;
        Map.Entry<?, ?> that = (Map.Entry<?, ?>) other;
        return Objects.equals(entry.getKey(), that.getKey()) && Objects.equals(entry.getValue(), that.getValue());
    }

    static int hash(Map.Entry<?, ?> entry) {
        return Objects.hashCode(entry.getKey()) ^ Objects.hashCode(entry.getValue());
    }
}
