package java.util;

final class SynchronizedSet<E> extends SynchronizedCollection<E> implements Set<E> {
    SynchronizedSet(Set<E> source, Object lock) { super(source, lock); }

    public boolean equals(Object other) { synchronized (lock) { return other == this || source.equals(other); } }
    public int hashCode() { synchronized (lock) { return source.hashCode(); } }
}
