package java.util;

public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    protected AbstractSequentialList() {}

    public abstract ListIterator<E> listIterator(int index);

    public Iterator<E> iterator() { return listIterator(); }
    public E get(int index) { return before(index).next(); }
    public void add(int index, E element) { listIterator(index).add(element); }

    public E set(int index, E element) {
        ListIterator<E> each = before(index);
        E old = each.next();
        each.set(element);
        return old;
    }

    public E remove(int index) {
        ListIterator<E> each = before(index);
        E removed = each.next();
        each.remove();
        return removed;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        ListIterator<E> each = listIterator(index);
        Object[] added = other.toArray();
        for (Object element : added) each.add((E) element);
        return added.length > 0;
    }

    private ListIterator<E> before(int index) {
        ListIterator<E> each = listIterator(index);
        if (!each.hasNext()) throw Checks.badIndex(index, size());
        return each;
    }
}
