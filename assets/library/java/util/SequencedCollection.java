package java.util;

public interface SequencedCollection<E> extends Collection<E> {
    E getLast();
    E removeLast();

    default void addFirst(E element) { throw new UnsupportedOperationException(); }
    default void addLast(E element) { throw new UnsupportedOperationException(); }
    default E getFirst() { return iterator().next(); }

    default E removeFirst() {
        Iterator<E> each = iterator();
        E first = each.next();
        each.remove();
        return first;
    }
}
