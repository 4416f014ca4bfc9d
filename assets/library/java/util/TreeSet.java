package java.util;

import java.io.Serializable;

public class TreeSet<E> extends OrderedKeys<E, Boolean> implements NavigableSet<E>, Cloneable, Serializable {
    public TreeSet() { super(new TreeMap<>()); }
    public TreeSet(Comparator<? super E> order) { super(new TreeMap<>(order)); }
    private TreeSet(NavigableMap<E, Boolean> range) { super(range); }

    public TreeSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public TreeSet(SortedSet<E> other) {
        this(other.comparator());
        addAll(other);
    }

    public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public Object clone() { return new TreeSet<>(this); }

    NavigableSet<E> keysOf(NavigableMap<E, Boolean> range) { return new TreeSet<>(range); }
}
