package java.util;

final class ReversedList<E> extends AbstractList<E> {
    private final List<E> list;

    ReversedList(List<E> list) { this.list = list; }

    public int size() { return list.size(); }
    public E get(int index) { return list.get(mirror(index)); }
    public E set(int index, E element) { return list.set(mirror(index), element); }
    public E remove(int index) { return list.remove(mirror(index)); }
    public Iterator<E> iterator() { return backwards(list); }
    public List<E> reversed() { return list; }

    public void add(int index, E element) {
        Checks.position(index, size());
        list.add(size() - index, element);
    }

    private int mirror(int index) { return size() - 1 - Objects.checkIndex(index, size()); }

    static <E> Iterator<E> backwards(List<E> list) {
        ListIterator<E> each = list.listIterator(list.size());
        return new Iterator<E>() {
            public boolean hasNext() { return each.hasPrevious(); }
            public E next() { return each.previous(); }
            public void remove() { each.remove(); }
        };
    }
}
