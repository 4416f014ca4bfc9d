package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Readers take no lock: growing copies the nodes that it would relink, so the old table stays whole for whoever is in
 * it. Writers share one lock, where HotSpot's library has one for each bin. Entries come in the same order as there,
 * unless more than eight have shared a bin.
 */
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int LONGEST = 1 << 30;

    static final class Node<K, V> {
        final int hash;
        final K key;
        volatile V value;
        volatile Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    private final Object lock = new Object();
    private int firstLength = 16;
    /** Null until the first entry comes. */
    volatile AtomicReferenceArray<Node<K, V>> table;
    private volatile int size;

    public ConcurrentHashMap() {}
    public ConcurrentHashMap(int capacity) { this(capacity, 0.75f); }
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (capacity < 0 || !(loadFactor > 0) || writers <= 0) throw new IllegalArgumentException();
        firstLength = lengthFor((int) (1.0 + Math.max(capacity, writers) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> other) {
        this(other.size());
        putAll(other);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() { return new ConcurrentHashMap<K, Boolean>().keySet(true); }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    public int size() { return size; }
    public long mappingCount() { return size; }
    public boolean containsKey(Object key) { return get(key) != null; }
    public boolean contains(Object value) { return containsValue(value); }
    public KeySetView<K, V> keySet() { return new KeySetView<>(this, null); }
    public KeySetView<K, V> keySet(V value) { return new KeySetView<>(this, Objects.requireNonNull(value)); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }

    public V get(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        Objects.requireNonNull(value);
        synchronized (lock) {
            Node<K, V> node = find(key);
            if (node == null) {
                append(new Node<>(hash(key), key, value, null));
                return null;
            }
            V old = node.value;
            node.value = value;
            return old;
        }
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        synchronized (lock) { reserve(size + other.size()); }
        super.putAll(other);
    }

    public V remove(Object key) {
        synchronized (lock) {
            Node<K, V> node = find(key);
            if (node == null) return null;
            int bin = binOf(node.hash, table);
            Node<K, V> previous = table.get(bin);
            if (previous == node) {
                table.set(bin, node.next);
            } else {
                while (previous.next != node) previous = previous.next;
                previous.next = node.next;
            }
            size--;
            return node.value;
        }
    }

    public void clear() {
        synchronized (lock) {
            for (int bin = 0; table != null && bin < table.length(); bin++) table.set(bin, null);
            size = 0;
        }
    }

    public V putIfAbsent(K key, V value) { synchronized (lock) { return super.putIfAbsent(key, value); } }
    public boolean remove(Object key, Object value) { synchronized (lock) { return super.remove(key, value); } }
    public V replace(K key, V value) { synchronized (lock) { return super.replace(key, value); } }
    public boolean replace(K key, V old, V value) { synchronized (lock) { return super.replace(key, old, value); } }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) { super.replaceAll(function); }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        V value = get(key);
        if (value != null) return value;
        synchronized (lock) { return super.computeIfAbsent(key, function); }
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) { return super.computeIfPresent(key, function); }
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        synchronized (lock) { return super.compute(key, function); }
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        synchronized (lock) { return super.merge(key, value, function); }
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() { return ConcurrentHashMap.this.size(); }
            public Iterator<Entry<K, V>> iterator() { return new Walker(); }
        };
    }

    Set<K> plainKeys() { return super.keySet(); }

    private static int hash(Object key) {
        int code = key.hashCode();
        return code ^ code >>> 16;
    }

    private static int binOf(int hash, AtomicReferenceArray<?> bins) { return hash & (bins.length() - 1); }

    private Node<K, V> find(Object key) {
        int hash = hash(key);
        AtomicReferenceArray<Node<K, V>> bins = table;
        Node<K, V> node = bins == null ? null : bins.get(binOf(hash, bins));
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) node = node.next;
        return node;
    }

    private void append(Node<K, V> node) {
        if (table == null) table = new AtomicReferenceArray<>(firstLength);
        Node<K, V> last = table.get(binOf(node.hash, table));
        if (last == null) {
            table.set(binOf(node.hash, table), node);
        } else {
            while (last.next != null) last = last.next;
            last.next = node;
        }
        if (++size >= threshold()) grow();
    }

    private int threshold() {
        return table.length() == LONGEST ? Integer.MAX_VALUE : table.length() - table.length() / 4;
    }

    private void reserve(int entries) {
        while (table != null && threshold() < lengthFor(entries + entries / 2 + 1)) grow();
    }

    private static int lengthFor(int capacity) {
        return capacity <= 1 ? 1 : 2 * Integer.highestOneBit(Math.min(capacity, LONGEST) - 1);
    }

    private void grow() {
        AtomicReferenceArray<Node<K, V>> larger = new AtomicReferenceArray<>(2 * table.length());
        for (int bin = 0; bin < table.length(); bin++) {
            Node<K, V> chain = table.get(bin), tail = chain;
            if (chain == null) continue;
            // The longest tail whose nodes all go to one bin can serve both tables.
            for (Node<K, V> node = chain; node != null; node = node.next) {
                if (binOf(node.hash, larger) != binOf(tail.hash, larger)) tail = node;
            }
            larger.set(binOf(tail.hash, larger), tail);
            for (Node<K, V> node = chain; node != tail; node = node.next) {
                int target = binOf(node.hash, larger);
                larger.set(target, new Node<>(node.hash, node.key, node.value, larger.get(target)));
            }
        }
        table = larger;
    }

    /** Stays in the table that it began in, and so may miss later changes. */
    final class Walker implements Iterator<Entry<K, V>> {
        private final AtomicReferenceArray<Node<K, V>> bins = table;
        private int bin;
        private Node<K, V> ahead = from(null);
        private K returned;

        public boolean hasNext() { return ahead != null; }

        public Entry<K, V> next() {
            Node<K, V> node = ahead;
            if (node == null) throw new NoSuchElementException();
            ahead = from(node.next);
            returned = node.key;
            return new SimpleEntry<K, V>(node.key, node.value) {
                public V setValue(V value) {
                    put(getKey(), value);
                    return super.setValue(value);
                }
            };
        }

        public void remove() {
            if (returned == null) throw new IllegalStateException();
            ConcurrentHashMap.this.remove(returned);
            returned = null;
        }

        private Node<K, V> from(Node<K, V> node) {
            while (node == null && bins != null && bin < bins.length()) node = bins.get(bin++);
            return node;
        }
    }

    public static class KeySetView<K, V> extends AbstractSet<K> implements Set<K>, Serializable {
        private final ConcurrentHashMap<K, V> map;
        /** What an added key maps to. Null if keys cannot be added. */
        private final V value;

        KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
        }

        public int size() { return map.size(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) { return map.remove(key) != null; }
        public void clear() { map.clear(); }
        public Iterator<K> iterator() { return map.plainKeys().iterator(); }

        public boolean add(K key) {
            if (value == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, value) == null;
        }
    }
}
