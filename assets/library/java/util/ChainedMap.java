package java.util;

/**
 * The hash table behind Hashtable, WeakHashMap and IdentityHashMap. Its links are an interface, so that they can be
 * weak references. A new link starts its chain, and iteration runs from the last bin to the first.
 */
abstract class ChainedMap<K, V> extends AbstractMap<K, V> {
    interface Link<K, V> extends Entry<K, V> {
        int hash();
        Link<K, V> next();
        void setNext(Link<K, V> next);
    }

    static class StrongLink<K, V> extends Pair<K, V> implements Link<K, V> {
        private final int hash;
        private Link<K, V> next;

        StrongLink(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }

        public int hash() { return hash; }
        public Link<K, V> next() { return next; }
        public void setNext(Link<K, V> next) { this.next = next; }
    }

    private final float loadFactor;
    Link<K, V>[] table;
    int size, modCount;

    ChainedMap(int length, float loadFactor) {
        this.loadFactor = loadFactor;
        table = new Link[length];
    }

    abstract int hash(Object key);
    boolean matches(Object key, Link<K, V> link) { return Objects.equals(key, link.getKey()); }
    Link<K, V> newLink(int hash, K key, V value) { return new StrongLink<>(hash, key, value); }
    boolean isLive(Link<K, V> link, Object key) { return true; }

    void insert(Link<K, V> link) {
        push(link);
        if (++size > threshold()) rehash(2 * table.length);
    }

    public int size() { return size; }

    public V put(K key, V value) {
        Link<K, V> link = entryFor(key);
        if (link != null) return link.setValue(value);
        insert(newLink(hash(key), key, value));
        modCount++;
        return null;
    }

    public V remove(Object key) {
        Link<K, V> link = entryFor(key);
        if (link == null) return null;
        unlink(link);
        modCount++;
        return link.getValue();
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        modCount++;
    }

    public Set<Entry<K, V>> entrySet() {
        return new EntrySet() {
            public Iterator<Entry<K, V>> iterator() {
                Walker walker = new Walker();
                return walker.startingAt(walker.liveFrom(null));
            }
        };
    }

    Link<K, V> entryFor(Object key) {
        int hash = hash(key);
        Link<K, V> link = table[binOf(hash)];
        while (link != null && !(link.hash() == hash && matches(key, link))) link = link.next();
        return link;
    }

    final int threshold() { return (int) (table.length * loadFactor); }

    final void push(Link<K, V> link) {
        int bin = binOf(link.hash());
        link.setNext(table[bin]);
        table[bin] = link;
    }

    /** Does nothing if the link is out already. It keeps its successor, as an iterator may be standing on it. */
    final void unlink(Link<K, V> link) {
        int bin = binOf(link.hash());
        for (Link<K, V> previous = null, each = table[bin]; each != null; previous = each, each = each.next()) {
            if (each != link) continue;
            if (previous == null) table[bin] = link.next();
            else previous.setNext(link.next());
            size--;
            return;
        }
    }

    final void rehash(int length) {
        Link<K, V>[] old = table;
        table = new Link[length];
        for (int bin = old.length - 1; bin >= 0; bin--) {
            for (Link<K, V> link = old[bin], rest; link != null; link = rest) {
                rest = link.next();
                push(link);
            }
        }
    }

    private int binOf(int hash) { return (hash & Integer.MAX_VALUE) % table.length; }

    final class Walker extends NodeIterator<K, V, Link<K, V>> {
        private int bin = table.length;
        /** These keep a weak key alive from the moment that hasNext promises it until the caller has moved on. */
        private Object keyAhead, keyReturned;

        Link<K, V> after(Link<K, V> link) { return liveFrom(link.next()); }
        int modCount() { return modCount; }
        void delete(Link<K, V> link) { ChainedMap.this.remove(keyReturned); }

        Link<K, V> liveFrom(Link<K, V> link) {
            keyReturned = keyAhead;
            for (; ; link = link.next()) {
                while (link == null && bin > 0) link = table[--bin];
                if (link == null) return null;
                keyAhead = link.getKey();
                if (isLive(link, keyAhead)) return link;
            }
        }
    }
}
