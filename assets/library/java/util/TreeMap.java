package java.util;

import java.io.Serializable;

import static java.util.TreeNode.DOWN;
import static java.util.TreeNode.UP;

/** An AVL tree. HotSpot's library has a red-black one, with nodes of the same size. */
public class TreeMap<K, V> extends OrderedMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<? super K> order;
    private TreeNode<K, V> root;
    private int size;
    int modCount;

    public TreeMap() { order = null; }
    public TreeMap(Comparator<? super K> order) { this.order = order; }

    public TreeMap(Map<? extends K, ? extends V> other) {
        this();
        putAll(other);
    }

    public TreeMap(SortedMap<K, ? extends V> other) {
        this(other.comparator());
        putAll(other);
    }

    public int size() { return size; }
    public Comparator<? super K> comparator() { return order; }
    public Object clone() { return new TreeMap<>(this); }

    public void clear() {
        root = null;
        size = 0;
        modCount++;
    }

    public V put(K key, V value) {
        if (root == null) compare(key, key); // Rejects a first key that no later one could be compared with.
        TreeNode<K, V> parent = null;
        int side = 0;
        for (TreeNode<K, V> node = root; node != null; node = node.child(side)) {
            side = compare(key, node.key);
            if (side == 0) return node.setValue(value);
            parent = node;
        }
        if (parent == null) root = new TreeNode<>(key, value);
        else parent.adopt(side, new TreeNode<>(key, value));
        resized(1, parent);
        return null;
    }

    TreeMap<K, V> tree() { return this; }
    TreeRange<K, V> asRange() { return new TreeRange<>(this, null, null, UP); }
    TreeNode<K, V> end(int side) { return root == null ? null : root.outermost(side); }
    TreeNode<K, V> successor(TreeNode<K, V> node) { return node.neighbour(UP); }
    final int compare(Object a, Object b) { return Sorting.compare(a, b, order); }

    TreeNode<K, V> entryFor(Object key) {
        if (order == null) Objects.requireNonNull(key);
        TreeNode<K, V> node = root;
        for (int side; node != null && (side = compare(key, node.key)) != 0; ) node = node.child(side);
        return node;
    }

    TreeNode<K, V> nearest(K key, int side, boolean inclusive) {
        TreeNode<K, V> best = null;
        for (TreeNode<K, V> node = root; node != null; ) {
            int keySide = Integer.signum(compare(key, node.key));
            if (keySide == 0 && inclusive) return node;
            if (keySide == -side) best = node;
            node = node.child(keySide == -side ? -side : side);
        }
        return best;
    }

    /** Moves nodes rather than keys, so that an iterator's next node stays what it was. */
    final TreeNode<K, V> unlink(TreeNode<K, V> node) {
        if (node == null) return null;
        boolean full = node.left != null && node.right != null;
        TreeNode<K, V> spliced = full ? node.neighbour(UP) : node;
        TreeNode<K, V> shortened = spliced.parent == node ? spliced : spliced.parent;
        substitute(spliced, spliced.left != null ? spliced.left : spliced.right);
        if (full) {
            substitute(node, spliced);
            spliced.adopt(DOWN, node.left);
            spliced.adopt(UP, node.right);
        }
        node.left = node.right = node.parent = null;
        resized(-1, shortened);
        return node;
    }

    private void resized(int change, TreeNode<K, V> lowest) {
        size += change;
        modCount++;
        for (TreeNode<K, V> node = lowest; node != null; node = node.parent) {
            node.measure();
            int tall = node.lean() / 2;
            if (tall == 0) continue;
            if (node.child(tall).lean() == -tall) rotate(node.child(tall), -tall);
            node = rotate(node, tall);
        }
    }

    /** Lifts the child on that side into the node's place, and returns it. */
    private TreeNode<K, V> rotate(TreeNode<K, V> node, int side) {
        TreeNode<K, V> lifted = node.child(side);
        substitute(node, lifted);
        node.adopt(side, lifted.child(-side));
        lifted.adopt(-side, node);
        node.measure();
        lifted.measure();
        return lifted;
    }

    private void substitute(TreeNode<K, V> old, TreeNode<K, V> replacement) {
        if (old.parent != null) {
            old.parent.adopt(old.parent.left == old ? DOWN : UP, replacement);
        } else {
            root = replacement;
            if (root != null) root.parent = null;
        }
    }
}
