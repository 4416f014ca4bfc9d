package java.util;

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of size, so that an iterator can tell when one was made behind its back. */
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);

    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public List<E> subList(int from, int to) { return SubList.of(this, from, to); }

    public ListIterator<E> listIterator(int index) {
        Checks.position(index, size());
        return new Cursor(index);
    }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Checks.position(index, size());
        Object[] added = other.toArray();
        for (Object element : added) add(index++, (E) element);
        return added.length > 0;
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> each = listIterator(from);
        for (int i = from; i < to; i++) {
            each.next();
            each.remove();
        }
    }

    public int indexOf(Object element) {
        ListIterator<E> each = listIterator();
        return skipPast(each, element) ? each.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> each = listIterator(size()); each.hasPrevious(); ) {
            if (Objects.equals(element, each.previous())) return each.nextIndex();
        }
        return -1;
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List)) return false;
        Iterator<?> theirs = ((List<?>) other).iterator();
        for (E element : this) {
            if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    class Cursor implements ListIterator<E> {
        int position;
        int returned = -1;
        int expectedModCount = modCount;

        Cursor(int position) { this.position = position; }

        public boolean hasNext() { return position != size(); }
        public boolean hasPrevious() { return position != 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }

        public E next() {
            E element = visit(position);
            position++;
            return element;
        }

        public E previous() {
            E element = visit(position - 1);
            position--;
            return element;
        }

        public void set(E element) {
            AbstractList.this.set(current(), element);
            expectedModCount = modCount;
        }

        public void remove() {
            AbstractList.this.remove(current());
            resumeAt(returned);
        }

        public void add(E element) {
            Checks.unchanged(modCount, expectedModCount);
            AbstractList.this.add(position, element);
            resumeAt(position + 1);
        }

        private E visit(int index) {
            Checks.unchanged(modCount, expectedModCount);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            return get(returned = index);
        }

        private int current() {
            if (returned < 0) throw new IllegalStateException();
            Checks.unchanged(modCount, expectedModCount);
            return returned;
        }

        private void resumeAt(int index) {
            position = index;
            returned = -1;
            expectedModCount = modCount;
        }
    }
}
