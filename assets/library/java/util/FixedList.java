package java.util;

import java.io.Serializable;

/** A list that is a view of an array. */
class FixedList<E> extends AbstractList<E> implements RandomAccess, Serializable {
    private final E[] elements;

    FixedList(E[] elements) { this.elements = Objects.requireNonNull(elements); }

    public int size() { return elements.length; }
    public E get(int index) { return elements[index]; }
    public void sort(Comparator<? super E> order) { Arrays.sort(elements, order); }

    /** Its remove is the default one, whose message programs often show. */
    public Iterator<E> iterator() {
        Iterator<E> each = super.iterator();
        return new Iterator<E>() {
            public boolean hasNext() { return each.hasNext(); }
            public E next() { return each.next(); }
        };
    }

    public E set(int index, E element) {
        E old = elements[index];
        elements[index] = element;
        return old;
    }
}
