package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A table of bins, each a chain of nodes. Programs print maps, so the moments at which the table doubles, and the end
 * of its chain that a node joins, are those seen on HotSpot. Unlike there, a long chain never becomes a tree.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int FIRST_LENGTH = 16, LONGEST = 1 << 30;
    /** A table shorter than SMALL also doubles when one of its chains gets this long. */
    private static final int CROWDED = 8, SMALL = 64;

    static class Node<K, V> extends Pair<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    /** Null until the first entry comes. */
    Node<K, V>[] table;
    int size, modCount;
    /** The size past which the table doubles. While there is no table, the length that it will have, or 0. */
    private int threshold;
    private final float loadFactor;
    private Set<Entry<K, V>> entrySet;

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        threshold = lengthFor(Checks.capacity(capacity, "Illegal initial capacity: "));
        this.loadFactor = Checks.loadFactor(loadFactor, "Illegal load factor: ");
    }

    public HashMap(Map<? extends K, ? extends V> other) {
        this();
        storeAll(other);
    }

    public static <K, V> HashMap<K, V> newHashMap(int entries) { return new HashMap<>(capacityFor(entries)); }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(hash(key), key) != null; }
    public V put(K key, V value) { return store(key, value); }
    public void putAll(Map<? extends K, ? extends V> other) { storeAll(other); }
    public V remove(Object key) { return valueOf(unlink(entryFor(key))); }

    public V get(Object key) {
        Node<K, V> node = find(hash(key), key);
        return node == null ? null : node.value;
    }

    public void clear() {
        if (size > 0) Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Node<K, V> node = prepare(key);
        if (node != null && node.value != null) return used(node).value;
        int expectedModCount = modCount;
        V value = function.apply(key);
        return settle(value == null ? null : node, key, value, expectedModCount);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = entryFor(key);
        if (valueOf(node) == null) return null;
        int expectedModCount = modCount;
        return settle(node, key, function.apply(key, node.value), expectedModCount);
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Node<K, V> node = prepare(key);
        int expectedModCount = modCount;
        return settle(node, key, function.apply(key, valueOf(node)), expectedModCount);
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(value);
        Node<K, V> node = prepare(key);
        int expectedModCount = modCount;
        return settle(node, key, valueOf(node) == null ? value : function.apply(node.value, value), expectedModCount);
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        int expectedModCount = modCount;
        super.forEach(action);
        Checks.unchanged(modCount, expectedModCount);
    }

    public Set<Entry<K, V>> entrySet() {
        if (entrySet != null) return entrySet;
        return entrySet = new EntrySet() {
            public Iterator<Entry<K, V>> iterator() {
                return new NodeIterator<K, V, Node<K, V>>() {
                    Node<K, V> after(Node<K, V> node) { return successor(node); }
                    void delete(Node<K, V> node) { unlink(node); }
                    int modCount() { return modCount; }
                }.startingAt(first());
            }
        };
    }

    public Object clone() {
        try {
            HashMap<K, V> twin = (HashMap<K, V>) super.clone();
            twin.table = null;
            twin.entrySet = null;
            twin.size = twin.threshold = 0;
            twin.clear();
            twin.storeAll(this);
            return twin;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    // LinkedHashMap overrides these, and unlink.

    Node<K, V> newNode(int hash, K key, V value) { return new Node<>(hash, key, value); }
    Node<K, V> used(Node<K, V> node) { return node; }
    void added() {}
    Node<K, V> first() { return size == 0 ? null : firstFrom(0); }
    Node<K, V> successor(Node<K, V> node) { return node.next != null ? node.next : firstFrom(binOf(node.hash) + 1); }

    Node<K, V> unlink(Node<K, V> node) {
        if (node == null) return null;
        int bin = binOf(node.hash);
        Node<K, V> previous = table[bin];
        if (previous == node) {
            table[bin] = node.next;
        } else {
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        size--;
        modCount++;
        return node;
    }

    final Node<K, V> entryFor(Object key) { return find(hash(key), key); }

    /** Only the low bits choose the bin, so the high ones are folded into them. */
    private static int hash(Object key) {
        int code = key == null ? 0 : key.hashCode();
        return code ^ code >>> 16;
    }

    private int binOf(int hash) { return hash & (table.length - 1); }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V> node = table == null ? null : table[binOf(hash)];
        while (node != null && !(node.hash == hash && Objects.equals(key, node.key))) node = node.next;
        return node;
    }

    private Node<K, V> firstFrom(int bin) {
        while (bin < table.length && table[bin] == null) bin++;
        return bin < table.length ? table[bin] : null;
    }

    /** A new node goes at the end of its chain, and the table grows afterwards. */
    private V store(K key, V value) {
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node != null) return used(node).setValue(value);
        if (table == null) grow();
        node = newNode(hash, key, value);
        Node<K, V> last = table[binOf(hash)];
        if (last == null) {
            table[binOf(hash)] = node;
        } else {
            while (last.next != null) last = last.next;
            last.next = node;
            relieve(hash, CROWDED + 1);
        }
        modCount++;
        if (++size > threshold) grow();
        added();
        return null;
    }

    final void storeAll(Map<? extends K, ? extends V> other) {
        int count = other.size();
        if (count == 0) return;
        if (table == null) threshold = Math.max(threshold, lengthFor((int) Math.ceil(count / (double) loadFactor)));
        while (table != null && count > threshold) grow();
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) store(entry.getKey(), entry.getValue());
    }

    /** For a computed value the table grows beforehand, and a new node goes at the start of its chain. */
    private Node<K, V> prepare(K key) {
        if (table == null || size > threshold) grow();
        return entryFor(key);
    }

    private V settle(Node<K, V> node, K key, V value, int expectedModCount) {
        Checks.unchanged(modCount, expectedModCount);
        if (value == null) {
            unlink(node);
        } else if (node != null) {
            used(node).value = value;
        } else {
            node = newNode(hash(key), key, value);
            node.next = table[binOf(node.hash)];
            table[binOf(node.hash)] = node;
            relieve(node.hash, CROWDED);
            modCount++;
            size++;
            added();
        }
        return value;
    }

    private void relieve(int hash, int limit) {
        if (table.length >= SMALL) return;
        int length = 0;
        for (Node<K, V> node = table[binOf(hash)]; node != null; node = node.next) length++;
        if (length >= limit) grow();
    }

    private void grow() {
        Node<K, V>[] old = table;
        int length = old != null ? 2 * old.length : threshold > 0 ? threshold : FIRST_LENGTH;
        table = new Node[length];
        if (length == LONGEST) threshold = Integer.MAX_VALUE;
        else if (old != null && length > FIRST_LENGTH && threshold > 0) threshold *= 2;
        else threshold = (int) (length * loadFactor);
        if (old == null) return;
        for (Node<K, V> chain : old) {
            // Pushing a reversed chain on to the new bins leaves its nodes in their first order.
            for (Node<K, V> node = reverse(chain), rest; node != null; node = rest) {
                rest = node.next;
                node.next = table[binOf(node.hash)];
                table[binOf(node.hash)] = node;
            }
        }
    }

    private static <K, V> Node<K, V> reverse(Node<K, V> chain) {
        Node<K, V> reversed = null;
        for (Node<K, V> rest; chain != null; chain = rest) {
            rest = chain.next;
            chain.next = reversed;
            reversed = chain;
        }
        return reversed;
    }

    static int lengthFor(int capacity) {
        int length = 1;
        while (length < capacity && length < LONGEST) length *= 2;
        return length;
    }

    static int capacityFor(int entries) {
        return (int) Math.ceil(Checks.capacity(entries, "Negative number of mappings: ") / 0.75);
    }
}
