package java.util;

import java.io.Serializable;

public abstract class AbstractMap<K, V> implements Map<K, V> {
    Set<K> keySet;
    Collection<V> values;

    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();

    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public boolean containsKey(Object key) { return entryFor(key) != null; }
    public boolean containsValue(Object value) { return AbstractCollection.skipPast(valueIterator(), value); }
    public V get(Object key) { return valueOf(entryFor(key)); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }

    public V remove(Object key) {
        for (Iterator<Entry<K, V>> each = entrySet().iterator(); each.hasNext(); ) {
            Entry<K, V> entry = each.next();
            if (!Objects.equals(key, entry.getKey())) continue;
            V removed = entry.getValue();
            each.remove();
            return removed;
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public Set<K> keySet() {
        if (keySet == null) keySet = new KeySet<>(this);
        return keySet;
    }

    public Collection<V> values() {
        if (values != null) return values;
        return values = new AbstractCollection<V>() {
            public int size() { return AbstractMap.this.size(); }
            public void clear() { AbstractMap.this.clear(); }
            public boolean contains(Object value) { return containsValue(value); }
            public Iterator<V> iterator() { return valueIterator(); }
        };
    }

    public boolean equals(Object other) {
        return other == this || other instanceof Map && ((Map<?, ?>) other).entrySet().equals(entrySet());
    }

    public int hashCode() {
        int hash = 0;
        for (Entry<K, V> entry : entrySet()) hash += entry.hashCode();
        return hash;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry<K, V> entry : entrySet()) text.add(show(entry.getKey()) + "=" + show(entry.getValue()));
        return text.toString();
    }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<?, ?> twin = (AbstractMap<?, ?>) super.clone();
        twin.keySet = null;
        twin.values = null;
        return twin;
    }

    private String show(Object part) { return part == this ? "(this Map)" : String.valueOf(part); }

    /** The library's own maps know a faster way. */
    Entry<K, V> entryFor(Object key) {
        for (Entry<K, V> entry : entrySet()) {
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    Iterator<V> valueIterator() {
        return new Projection<Entry<K, V>, V>(entrySet().iterator()) {
            public V next() { return source.next().getValue(); }
        };
    }

    static <V> V valueOf(Entry<?, V> entry) { return entry == null ? null : entry.getValue(); }

    static <K, V> Entry<K, V> snapshot(Entry<K, V> entry) {
        return entry == null ? null : new SimpleImmutableEntry<>(entry);
    }

    static <K, V> V putOrRemove(Map<K, V> map, K key, V value) {
        if (value == null) map.remove(key);
        else map.put(key, value);
        return value;
    }

    /** The entries of a map that overrides size, clear, remove and entryFor. */
    abstract class EntrySet extends AbstractSet<Entry<K, V>> {
        public int size() { return AbstractMap.this.size(); }
        public void clear() { AbstractMap.this.clear(); }

        public boolean contains(Object entry) {
            Entry<K, V> ours = entry instanceof Entry ? entryFor(((Entry<?, ?>) entry).getKey()) : null;
            return ours != null && ours.equals(entry);
        }

        public boolean remove(Object entry) {
            boolean found = contains(entry);
            if (found) AbstractMap.this.remove(((Entry<?, ?>) entry).getKey());
            return found;
        }
    }

    public static class SimpleEntry<K, V> extends Pair<K, V> implements Entry<K, V>, Serializable {
        public SimpleEntry(K key, V value) { super(key, value); }
        public SimpleEntry(Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }
    }

    public static class SimpleImmutableEntry<K, V> extends Pair<K, V> implements Entry<K, V>, Serializable {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }
        public SimpleImmutableEntry(Entry<? extends K, ? extends V> entry) { this(entry.getKey(), entry.getValue()); }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
