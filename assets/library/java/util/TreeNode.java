package java.util;

/** A node of an AVL tree: the heights of its two subtrees differ by at most one. */
final class TreeNode<K, V> extends Pair<K, V> {
    /** Directions in a tree or a range. Negating one gives the other. */
    static final int DOWN = -1, UP = 1;

    TreeNode<K, V> left, right, parent;
    int height = 1;

    TreeNode(K key, V value) { super(key, value); }

    TreeNode<K, V> child(int side) { return side < 0 ? left : right; }

    void adopt(int side, TreeNode<K, V> child) {
        if (side < 0) left = child;
        else right = child;
        if (child != null) child.parent = this;
    }

    TreeNode<K, V> outermost(int side) {
        TreeNode<K, V> node = this;
        while (node.child(side) != null) node = node.child(side);
        return node;
    }

    TreeNode<K, V> neighbour(int side) {
        if (child(side) != null) return child(side).outermost(-side);
        TreeNode<K, V> node = this;
        while (node.parent != null && node == node.parent.child(side)) node = node.parent;
        return node.parent;
    }

    /** How much taller the right subtree is than the left. */
    int lean() { return heightOf(right) - heightOf(left); }
    void measure() { height = 1 + Math.max(heightOf(left), heightOf(right)); }

    private static int heightOf(TreeNode<?, ?> node) { return node == null ? 0 : node.height; }
}
