package java.util;

/** Walks a map's nodes, one step ahead of its caller, and fails if the map changes by any other hand. */
abstract class NodeIterator<K, V, N extends Map.Entry<K, V>> implements Iterator<Map.Entry<K, V>> {
    private N ahead, returned;
    private int expectedModCount;

    abstract N after(N node);
    abstract void delete(N node);
    abstract int modCount();

    final NodeIterator<K, V, N> startingAt(N first) {
        ahead = first;
        expectedModCount = modCount();
        return this;
    }

    public final boolean hasNext() { return ahead != null; }

    public Map.Entry<K, V> next() {
        Checks.unchanged(modCount(), expectedModCount);
        returned = Checks.found(ahead);
        ahead = after(returned);
        return returned;
    }

    public final void remove() {
        if (returned == null) throw new IllegalStateException();
        Checks.unchanged(modCount(), expectedModCount);
        delete(returned);
        returned = null;
        expectedModCount = modCount();
    }
}
