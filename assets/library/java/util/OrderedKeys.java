package java.util;

/** The keys of a navigable map. */
class OrderedKeys<E, V> extends KeySet<E, V> implements NavigableSet<E> {
    OrderedKeys(NavigableMap<E, V> map) { super(map); }

    final NavigableMap<E, V> map() { return (NavigableMap<E, V>) map; }
    NavigableSet<E> keysOf(NavigableMap<E, V> range) { return new OrderedKeys<>(range); }

    public boolean isEmpty() { return map.isEmpty(); }
    public Comparator<? super E> comparator() { return map().comparator(); }
    public E first() { return map().firstKey(); }
    public E last() { return map().lastKey(); }
    public E lower(E element) { return map().lowerKey(element); }
    public E floor(E element) { return map().floorKey(element); }
    public E ceiling(E element) { return map().ceilingKey(element); }
    public E higher(E element) { return map().higherKey(element); }
    public E pollFirst() { return OrderedMap.keyOf(map().pollFirstEntry()); }
    public E pollLast() { return OrderedMap.keyOf(map().pollLastEntry()); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public NavigableSet<E> descendingSet() { return keysOf(map().descendingMap()); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return keysOf(map().headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return keysOf(map().tailMap(from, inclusive)); }

    public NavigableSet<E> subSet(E from, boolean withFrom, E to, boolean withTo) {
        return keysOf(map().subMap(from, withFrom, to, withTo));
    }
}
