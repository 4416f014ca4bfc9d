package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A view that refuses every change, even one that would have no effect. */
class ReadOnlyCollection<E> implements Collection<E>, Serializable {
    final Collection<? extends E> source;

    ReadOnlyCollection(Collection<? extends E> source) { this.source = Objects.requireNonNull(source); }

    public int size() { return source.size(); }
    public boolean isEmpty() { return source.isEmpty(); }
    public boolean contains(Object element) { return source.contains(element); }
    public boolean containsAll(Collection<?> other) { return source.containsAll(other); }
    public Object[] toArray() { return source.toArray(); }
    public <T> T[] toArray(T[] into) { return source.toArray(into); }
    public String toString() { return source.toString(); }
    public Iterator<E> iterator() { return new Reader<>(source.iterator()); }

    public boolean add(E element) { throw refusal(); }
    public boolean addAll(Collection<? extends E> other) { throw refusal(); }
    public boolean remove(Object element) { throw refusal(); }
    public boolean removeAll(Collection<?> other) { throw refusal(); }
    public boolean removeIf(Predicate<? super E> filter) { throw refusal(); }
    public boolean retainAll(Collection<?> other) { throw refusal(); }
    public void clear() { throw refusal(); }

    static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

    static class Reader<E> implements Iterator<E> {
        private final Iterator<? extends E> source;

        Reader(Iterator<? extends E> source) { this.source = source; }

        public boolean hasNext() { return source.hasNext(); }
        public E next() { return source.next(); }
        public void remove() { throw refusal(); }
    }
}
