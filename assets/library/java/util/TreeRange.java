package java.util;

import static java.util.TreeNode.DOWN;
import static java.util.TreeNode.UP;

/** A view of a TreeMap between two bounds, in either direction. Sides are as the view sees them. */
final class TreeRange<K, V> extends OrderedMap<K, V> {
    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final TreeMap<K, V> tree;
    /** Null where the range is open. */
    private final Bound<K> start, finish;
    private final int direction;

    TreeRange(TreeMap<K, V> tree, Bound<K> start, Bound<K> finish, int direction) {
        this.tree = tree;
        this.start = start;
        this.finish = finish;
        this.direction = direction;
    }

    public Comparator<? super K> comparator() {
        return direction == UP ? tree.comparator() : Collections.reverseOrder(tree.comparator());
    }

    public int size() {
        int size = 0;
        for (TreeNode<K, V> node = end(DOWN); node != null; node = successor(node)) size++;
        return size;
    }

    public void clear() {
        while (tree.unlink(end(DOWN)) != null) {}
    }

    public V put(K key, V value) {
        if (!covers(key, true)) throw new IllegalArgumentException("key out of range");
        return tree.put(key, value);
    }

    TreeMap<K, V> tree() { return tree; }
    TreeRange<K, V> asRange() { return this; }
    TreeRange<K, V> turned() { return new TreeRange<>(tree, finish, start, -direction); }
    TreeNode<K, V> entryFor(Object key) { return covers(key, true) ? tree.entryFor(key) : null; }
    TreeNode<K, V> successor(TreeNode<K, V> node) { return within(UP, node.neighbour(direction)); }

    TreeNode<K, V> end(int side) {
        Bound<K> bound = bound(side);
        if (bound == null) return within(-side, tree.end(side * direction));
        return within(-side, tree.nearest(bound.key, -side * direction, bound.inclusive));
    }

    TreeNode<K, V> nearest(K key, int side, boolean inclusive) {
        return beyond(-side, key, true) ? end(-side) : within(side, tree.nearest(key, side * direction, inclusive));
    }

    TreeRange<K, V> cut(int side, K key, boolean inclusive) {
        Bound<K> bound = newBound(side, key, inclusive);
        return new TreeRange<>(tree, side == DOWN ? bound : start, side == UP ? bound : finish, direction);
    }

    TreeRange<K, V> between(K from, boolean withFrom, K to, boolean withTo) {
        Bound<K> first = newBound(DOWN, from, withFrom), last = newBound(UP, to, withTo);
        if (sideOf(from, to) == UP) throw new IllegalArgumentException("fromKey > toKey");
        return new TreeRange<>(tree, first, last, direction);
    }

    private Bound<K> newBound(int side, K key, boolean inclusive) {
        tree.compare(key, key);
        if (covers(key, inclusive)) return new Bound<>(key, inclusive);
        throw new IllegalArgumentException((side == DOWN ? "fromKey" : "toKey") + " out of range");
    }

    private Bound<K> bound(int side) { return side == DOWN ? start : finish; }
    private int sideOf(Object key, K other) { return direction * Integer.signum(tree.compare(key, other)); }

    private TreeNode<K, V> within(int side, TreeNode<K, V> node) {
        return node == null || beyond(side, node.key, true) ? null : node;
    }

    private boolean covers(Object key, boolean inclusive) {
        return !beyond(DOWN, key, inclusive) && !beyond(UP, key, inclusive);
    }

    /** A key that is itself to be left out may lie on a bound that leaves it out. */
    private boolean beyond(int side, Object key, boolean inclusive) {
        Bound<K> bound = bound(side);
        if (bound == null) return false;
        int keySide = sideOf(key, bound.key);
        return keySide == side || keySide == 0 && inclusive && !bound.inclusive;
    }
}
