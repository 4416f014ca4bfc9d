package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A full array is replaced by one that is half as long again, so for a moment the heap must hold both. */
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final int FIRST_CAPACITY = 10;

    /** Null until the first element comes, unless a capacity was given. */
    Object[] elementData;
    int size;

    public ArrayList() {}
    public ArrayList(int capacity) { elementData = new Object[Checks.capacity(capacity, "Illegal Capacity: ")]; }

    public ArrayList(Collection<? extends E> other) {
        Object[] all = other.toArray();
        size = all.length;
        elementData = other instanceof ArrayList ? all : copy(all, size);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public Object[] toArray() { return copy(elementData, size); }

    public E get(int index) {
        Objects.checkIndex(index, size);
        return (E) elementData[index];
    }

    public E set(int index, E element) {
        Objects.checkIndex(index, size);
        E old = (E) elementData[index];
        elementData[index] = element;
        return old;
    }

    public int indexOf(Object element) {
        for (int i = 0; i < size; i++) {
            if (Objects.equals(element, elementData[i])) return i;
        }
        return -1;
    }

    public boolean add(E element) {
        modCount++;
        int end = size;
        if (elementData == null || end == elementData.length) grow(end + 1);
        elementData[end] = element;
        size = end + 1;
        return true;
    }

    public void add(int index, E element) {
        openGap(index, 1);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> other) { return insert(size, other.toArray()); }
    public boolean addAll(int index, Collection<? extends E> other) { return insert(index, other.toArray()); }

    public E remove(int index) {
        Objects.checkIndex(index, size);
        E removed = (E) elementData[index];
        closeGap(index, index + 1);
        return removed;
    }

    public boolean remove(Object element) {
        int index = indexOf(element);
        if (index >= 0) closeGap(index, index + 1);
        return index >= 0;
    }

    protected void removeRange(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        closeGap(from, to);
    }

    /** Asks about every element before it moves any, since the filter may read the list, or throw. */
    public boolean removeIf(Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        int expectedModCount = modCount;
        BitSet doomed = new BitSet();
        for (int i = 0; i < size && modCount == expectedModCount; i++) {
            if (filter.test((E) elementData[i])) doomed.set(i);
        }
        Checks.unchanged(modCount, expectedModCount);
        if (doomed.isEmpty()) return false;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            if (!doomed.get(i)) elementData[kept++] = elementData[i];
        }
        closeGap(kept, size);
        return true;
    }

    public void sort(Comparator<? super E> order) {
        if (size > 0) Arrays.sort((E[]) elementData, 0, size, order);
        modCount++;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expectedModCount = modCount;
        for (int i = 0; i < size; i++) {
            action.accept((E) elementData[i]);
            Checks.unchanged(modCount, expectedModCount);
        }
    }

    public Iterator<E> iterator() {
        return new Cursor(0) {
            public boolean hasNext() { return position != size; }

            public E next() {
                Checks.unchanged(modCount, expectedModCount);
                if (position >= size) throw new NoSuchElementException();
                return (E) elementData[returned = position++];
            }
        };
    }

    public void ensureCapacity(int capacity) {
        if (capacity > (elementData == null ? 0 : elementData.length)) grow(capacity);
    }

    public void trimToSize() {
        if (elementData != null && size < elementData.length) elementData = copy(elementData, size);
    }

    public Object clone() {
        try {
            ArrayList<E> twin = (ArrayList<E>) super.clone();
            twin.elementData = copy(elementData, size);
            return twin;
        } catch (CloneNotSupportedException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private void grow(int needed) {
        if (elementData == null) elementData = new Object[Math.max(needed, FIRST_CAPACITY)];
        else elementData = Arrays.copyOf(elementData, Math.max(needed, elementData.length + elementData.length / 2));
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        if (added.length > 0) System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int width) {
        Checks.position(index, size);
        modCount++;
        ensureCapacity(size + width);
        if (index < size) System.arraycopy(elementData, index, elementData, index + width, size - index);
        size += width;
    }

    private void closeGap(int from, int to) {
        modCount++;
        if (to < size) System.arraycopy(elementData, to, elementData, from, size - to);
        int oldSize = size;
        size -= to - from;
        // The collector traces the whole array, so a stale slot would keep its object alive.
        for (int i = size; i < oldSize; i++) elementData[i] = null;
    }

    private static Object[] copy(Object[] elements, int count) {
        Object[] copy = new Object[count];
        if (count > 0) System.arraycopy(elements, 0, copy, 0, count);
        return copy;
    }
}
