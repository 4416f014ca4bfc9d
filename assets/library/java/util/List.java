package java.util;

import java.util.function.UnaryOperator;

public interface List<E> extends SequencedCollection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> other);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void addFirst(E element) { add(0, element); }
    default void addLast(E element) { add(element); }
    default E getFirst() { return Checks.notEmpty(this).get(0); }
    default E getLast() { return Checks.notEmpty(this).get(size() - 1); }
    default E removeFirst() { return Checks.notEmpty(this).remove(0); }
    default E removeLast() { return Checks.notEmpty(this).remove(size() - 1); }
    default List<E> reversed() { return new ReversedList<>(this); }

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> each = listIterator(); each.hasNext(); ) each.set(operator.apply(each.next()));
    }

    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> each = listIterator();
        for (E element : sorted) {
            each.next();
            each.set(element);
        }
    }

    static <E> List<E> copyOf(Collection<? extends E> other) { return ReadOnlyList.of(other.toArray()); }
    static <E> List<E> of(E... elements) { return ReadOnlyList.of(elements); }
    static <E> List<E> of() { return ReadOnlyList.of(); }
    static <E> List<E> of(E a) { return ReadOnlyList.of((Object) a); }
    static <E> List<E> of(E a, E b) { return ReadOnlyList.of(a, b); }
    static <E> List<E> of(E a, E b, E c) { return ReadOnlyList.of(a, b, c); }
    static <E> List<E> of(E a, E b, E c, E d) { return ReadOnlyList.of(a, b, c, d); }
    static <E> List<E> of(E a, E b, E c, E d, E e) { return ReadOnlyList.of(a, b, c, d, e); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f) { return ReadOnlyList.of(a, b, c, d, e, f); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g) { return ReadOnlyList.of(a, b, c, d, e, f, g); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h) { return ReadOnlyList.of(a, b, c, d, e, f, g, h); }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i) {
        return ReadOnlyList.of(a, b, c, d, e, f, g, h, i);
    }
    static <E> List<E> of(E a, E b, E c, E d, E e, E f, E g, E h, E i, E j) {
        return ReadOnlyList.of(a, b, c, d, e, f, g, h, i, j);
    }
}
