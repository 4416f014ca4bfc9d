package java.util;

import static java.util.TreeNode.DOWN;
import static java.util.TreeNode.UP;

/** Navigation, for a TreeMap and for its ranges alike. */
abstract class OrderedMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    abstract TreeMap<K, V> tree();
    abstract TreeRange<K, V> asRange();
    /** These three return null if there is no such node. */
    abstract TreeNode<K, V> end(int side);
    abstract TreeNode<K, V> nearest(K key, int side, boolean inclusive);
    abstract TreeNode<K, V> successor(TreeNode<K, V> node);
    abstract TreeNode<K, V> entryFor(Object key);

    public boolean isEmpty() { return end(DOWN) == null; }
    public V remove(Object key) { return valueOf(tree().unlink(entryFor(key))); }

    public K firstKey() { return Checks.found(end(DOWN)).key; }
    public K lastKey() { return Checks.found(end(UP)).key; }
    public K lowerKey(K key) { return keyOf(nearest(key, DOWN, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, DOWN, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, UP, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, UP, false)); }

    public Entry<K, V> firstEntry() { return snapshot(end(DOWN)); }
    public Entry<K, V> lastEntry() { return snapshot(end(UP)); }
    public Entry<K, V> lowerEntry(K key) { return snapshot(nearest(key, DOWN, false)); }
    public Entry<K, V> floorEntry(K key) { return snapshot(nearest(key, DOWN, true)); }
    public Entry<K, V> ceilingEntry(K key) { return snapshot(nearest(key, UP, true)); }
    public Entry<K, V> higherEntry(K key) { return snapshot(nearest(key, UP, false)); }
    public Entry<K, V> pollFirstEntry() { return snapshot(tree().unlink(end(DOWN))); }
    public Entry<K, V> pollLastEntry() { return snapshot(tree().unlink(end(UP))); }

    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new OrderedKeys<>(this); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public NavigableMap<K, V> descendingMap() { return asRange().turned(); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public NavigableMap<K, V> headMap(K to, boolean inclusive) { return asRange().cut(UP, to, inclusive); }
    public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return asRange().cut(DOWN, from, inclusive); }

    public NavigableMap<K, V> subMap(K from, boolean withFrom, K to, boolean withTo) {
        return asRange().between(from, withFrom, to, withTo);
    }

    public Set<Entry<K, V>> entrySet() {
        return new EntrySet() {
            public Iterator<Entry<K, V>> iterator() {
                return new NodeIterator<K, V, TreeNode<K, V>>() {
                    TreeNode<K, V> after(TreeNode<K, V> node) { return successor(node); }
                    void delete(TreeNode<K, V> node) { tree().unlink(node); }
                    int modCount() { return tree().modCount; }
                }.startingAt(end(DOWN));
            }
        };
    }

    static <K> K keyOf(Entry<K, ?> entry) { return entry == null ? null : entry.getKey(); }
}
