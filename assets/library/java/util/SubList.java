package java.util;

/** A window on a list. It keeps the whole list reachable. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> parent;
    private final int offset;
    private int size;

    static <E> List<E> of(AbstractList<E> parent, int from, int to) {
        Checks.listRange(from, to, parent.size());
        return parent instanceof RandomAccess ? new Indexed<>(parent, from, to) : new SubList<>(parent, from, to);
    }

    SubList(AbstractList<E> parent, int from, int to) {
        this.parent = parent;
        offset = from;
        resized(to - from);
    }

    public int size() {
        Checks.unchanged(parent.modCount, modCount);
        return size;
    }

    public E get(int index) { return parent.get(inParent(index)); }
    public E set(int index, E element) { return parent.set(inParent(index), element); }

    public void add(int index, E element) {
        Checks.position(index, size());
        parent.add(offset + index, element);
        resized(1);
    }

    public boolean addAll(Collection<? extends E> other) { return addAll(size, other); }

    public E remove(int index) {
        E removed = parent.remove(inParent(index));
        resized(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        parent.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    private int inParent(int index) { return offset + Objects.checkIndex(index, size()); }

    private void resized(int change) {
        size += change;
        modCount = parent.modCount;
    }

    static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> parent, int from, int to) { super(parent, from, to); }
    }
}
