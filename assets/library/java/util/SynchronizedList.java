package java.util;

import java.util.function.UnaryOperator;

final class SynchronizedList<E> extends SynchronizedCollection<E> implements List<E> {
    SynchronizedList(List<E> source, Object lock) { super(source, lock); }

    private List<E> list() { return (List<E>) source; }

    public ListIterator<E> listIterator() { return list().listIterator(); }
    public ListIterator<E> listIterator(int index) { return list().listIterator(index); }
    public E get(int index) { synchronized (lock) { return list().get(index); } }
    public E set(int index, E element) { synchronized (lock) { return list().set(index, element); } }
    public void add(int index, E element) { synchronized (lock) { list().add(index, element); } }
    public E remove(int index) { synchronized (lock) { return list().remove(index); } }
    public int indexOf(Object element) { synchronized (lock) { return list().indexOf(element); } }
    public int lastIndexOf(Object element) { synchronized (lock) { return list().lastIndexOf(element); } }
    public void replaceAll(UnaryOperator<E> operator) { synchronized (lock) { list().replaceAll(operator); } }
    public void sort(Comparator<? super E> order) { synchronized (lock) { list().sort(order); } }
    public boolean equals(Object other) { synchronized (lock) { return other == this || source.equals(other); } }
    public int hashCode() { synchronized (lock) { return source.hashCode(); } }

    public boolean addAll(int index, Collection<? extends E> other) {
        synchronized (lock) { return list().addAll(index, other); }
    }

    public List<E> subList(int from, int to) {
        synchronized (lock) { return new SynchronizedList<>(list().subList(from, to), lock); }
    }
}
