package java.util;

import java.util.function.UnaryOperator;

class ReadOnlyList<E> extends ReadOnlyCollection<E> implements List<E> {
    ReadOnlyList(List<? extends E> source) { super(source); }

    static <E> List<E> viewOf(List<? extends E> list) {
        return list instanceof RandomAccess ? new Indexed<>(list) : new ReadOnlyList<>(list);
    }

    static <E> List<E> of(Object... elements) {
        Object[] copy = new Object[elements.length];
        for (int i = 0; i < copy.length; i++) copy[i] = Objects.requireNonNull(elements[i]);
        return new Indexed<>(new FixedList<E>((E[]) copy) {
            public boolean contains(Object element) { return super.contains(Objects.requireNonNull(element)); }

            /** HotSpot's library has a class of its own for one or two elements, with its own message. */
            public E get(int index) {
                if (size() == 0 || size() > 2 || index >= 0 && index < size()) return super.get(index);
                throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size());
            }
        });
    }

    private List<E> list() { return (List<E>) source; }

    public E get(int index) { return list().get(index); }
    public int indexOf(Object element) { return list().indexOf(element); }
    public int lastIndexOf(Object element) { return list().lastIndexOf(element); }
    public List<E> subList(int from, int to) { return viewOf(list().subList(from, to)); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return new ListReader<>(list().listIterator(index)); }
    public boolean equals(Object other) { return other == this || source.equals(other); }
    public int hashCode() { return source.hashCode(); }

    public E set(int index, E element) { throw refusal(); }
    public void add(int index, E element) { throw refusal(); }
    public boolean addAll(int index, Collection<? extends E> other) { throw refusal(); }
    public E remove(int index) { throw refusal(); }
    public void replaceAll(UnaryOperator<E> operator) { throw refusal(); }
    public void sort(Comparator<? super E> order) { throw refusal(); }

    static final class Indexed<E> extends ReadOnlyList<E> implements RandomAccess {
        Indexed(List<? extends E> source) { super(source); }
    }

    static final class ListReader<E> extends Reader<E> implements ListIterator<E> {
        private final ListIterator<E> each;

        ListReader(ListIterator<E> each) {
            super(each);
            this.each = each;
        }

        public boolean hasPrevious() { return each.hasPrevious(); }
        public E previous() { return each.previous(); }
        public int nextIndex() { return each.nextIndex(); }
        public int previousIndex() { return each.previousIndex(); }
        public void set(E element) { throw refusal(); }
        public void add(E element) { throw refusal(); }
    }
}
