package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A view that holds a lock around each call. Whoever iterates must hold it too. */
class SynchronizedCollection<E> implements Collection<E>, Serializable {
    final Collection<E> source;
    final Object lock;

    /** A null lock stands for the view itself. */
    SynchronizedCollection(Collection<E> source, Object lock) {
        this.source = Objects.requireNonNull(source);
        this.lock = lock == null ? this : lock;
    }

    public Iterator<E> iterator() { return source.iterator(); }
    public int size() { synchronized (lock) { return source.size(); } }
    public boolean isEmpty() { synchronized (lock) { return source.isEmpty(); } }
    public boolean contains(Object element) { synchronized (lock) { return source.contains(element); } }
    public boolean containsAll(Collection<?> other) { synchronized (lock) { return source.containsAll(other); } }
    public Object[] toArray() { synchronized (lock) { return source.toArray(); } }
    public <T> T[] toArray(T[] into) { synchronized (lock) { return source.toArray(into); } }
    public boolean add(E element) { synchronized (lock) { return source.add(element); } }
    public boolean addAll(Collection<? extends E> other) { synchronized (lock) { return source.addAll(other); } }
    public boolean remove(Object element) { synchronized (lock) { return source.remove(element); } }
    public boolean removeAll(Collection<?> other) { synchronized (lock) { return source.removeAll(other); } }
    public boolean removeIf(Predicate<? super E> filter) { synchronized (lock) { return source.removeIf(filter); } }
    public boolean retainAll(Collection<?> other) { synchronized (lock) { return source.retainAll(other); } }
    public void clear() { synchronized (lock) { source.clear(); } }
    public void forEach(Consumer<? super E> action) { synchronized (lock) { source.forEach(action); } }
    public String toString() { synchronized (lock) { return source.toString(); } }
}
