package java.util;

/** A HashMap whose nodes are also on a list, from the eldest to the one last added or, if so ordered, last used. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    static final class LinkedNode<K, V> extends Node<K, V> {
        LinkedNode<K, V> before, after;

        LinkedNode(int hash, K key, V value) { super(hash, key, value); }
    }

    private LinkedNode<K, V> head, tail;
    private boolean accessOrder;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> other) { storeAll(other); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int entries) {
        return new LinkedHashMap<>(capacityFor(entries));
    }

    protected boolean removeEldestEntry(Entry<K, V> eldest) { return false; }

    public Entry<K, V> firstEntry() { return snapshot(head); }
    public Entry<K, V> lastEntry() { return snapshot(tail); }
    public Entry<K, V> pollFirstEntry() { return snapshot(unlink(head)); }
    public Entry<K, V> pollLastEntry() { return snapshot(unlink(tail)); }

    public V get(Object key) {
        Node<K, V> node = entryFor(key);
        return node == null ? null : used(node).value;
    }

    public V putFirst(K key, V value) {
        V old = put(key, value);
        moveBefore(head, entryFor(key));
        return old;
    }

    public V putLast(K key, V value) {
        V old = put(key, value);
        moveBefore(null, entryFor(key));
        return old;
    }

    public void clear() {
        super.clear();
        head = tail = null;
    }

    Node<K, V> first() { return head; }
    Node<K, V> successor(Node<K, V> node) { return ((LinkedNode<K, V>) node).after; }
    Node<K, V> newNode(int hash, K key, V value) { return listBefore(null, new LinkedNode<>(hash, key, value)); }

    Node<K, V> used(Node<K, V> node) {
        if (accessOrder) moveBefore(null, node);
        return node;
    }

    void added() {
        if (removeEldestEntry(head)) unlink(head);
    }

    Node<K, V> unlink(Node<K, V> node) {
        if (node != null) unlist((LinkedNode<K, V>) node);
        return super.unlink(node);
    }

    /** Null stands for the end of the list. */
    private void moveBefore(LinkedNode<K, V> successor, Node<K, V> node) {
        if (node == null || node == successor || successor(node) == successor) return;
        listBefore(successor, unlist((LinkedNode<K, V>) node));
        modCount++;
    }

    private LinkedNode<K, V> listBefore(LinkedNode<K, V> successor, LinkedNode<K, V> node) {
        join(successor == null ? tail : successor.before, node);
        join(node, successor);
        return node;
    }

    private LinkedNode<K, V> unlist(LinkedNode<K, V> node) {
        join(node.before, node.after);
        node.before = node.after = null;
        return node;
    }

    private void join(LinkedNode<K, V> left, LinkedNode<K, V> right) {
        if (left == null) head = right;
        else left.after = right;
        if (right == null) tail = left;
        else right.before = left;
    }
}
