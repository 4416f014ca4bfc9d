package java.util;

import java.io.Serializable;

public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() { super(new LinkedHashMap<E, Object>()); }
    public LinkedHashSet(int capacity) { this(capacity, 0.75f); }
    public LinkedHashSet(int capacity, float loadFactor) { super(new LinkedHashMap<E, Object>(capacity, loadFactor)); }

    public LinkedHashSet(Collection<? extends E> other) {
        this();
        addAll(other);
    }

    public void addFirst(E element) { linked().putFirst(element, null); }
    public void addLast(E element) { linked().putLast(element, null); }
    public E getLast() { return Checks.found(linked().lastEntry()).getKey(); }
    public E removeLast() { return Checks.found(linked().pollLastEntry()).getKey(); }

    private LinkedHashMap<E, Object> linked() { return (LinkedHashMap<E, Object>) map; }
}
