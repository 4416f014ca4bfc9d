package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    /** If this is not positive, the capacity doubles. */
    protected int capacityIncrement;

    public Vector() { this(10); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int increment) {
        elementData = new Object[Checks.capacity(capacity, "Illegal Capacity: ")];
        capacityIncrement = increment;
    }

    public Vector(Collection<? extends E> other) {
        this(other.size());
        addAll(other);
    }

    public synchronized int size() { return elementCount; }
    public synchronized int capacity() { return elementData.length; }
    public synchronized E get(int index) { return (E) elementData[checked(index)]; }
    public synchronized E firstElement() { return getFirst(); }
    public synchronized E lastElement() { return getLast(); }
    public synchronized E elementAt(int index) { return get(below(elementCount, index)); }
    public synchronized void setElementAt(E element, int index) { set(below(elementCount, index), element); }
    public synchronized void removeElementAt(int index) { remove(below(elementCount, index)); }
    public void addElement(E element) { add(element); }
    public void add(int index, E element) { insertElementAt(element, index); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeAllElements() { clear(); }
    public Enumeration<E> elements() { return Collections.enumeration(this); }
    public synchronized void copyInto(Object[] array) { System.arraycopy(elementData, 0, array, 0, elementCount); }
    public synchronized void trimToSize() { elementData = toArray(); }
    public synchronized Object[] toArray() { return Arrays.copyOf(elementData, elementCount); }
    public synchronized Object clone() { return new Vector<>(this); }

    public synchronized boolean contains(Object element) { return super.contains(element); }
    public synchronized int indexOf(Object element) { return super.indexOf(element); }
    public synchronized int lastIndexOf(Object element) { return super.lastIndexOf(element); }
    public synchronized boolean add(E element) { return super.add(element); }
    public synchronized boolean addAll(Collection<? extends E> other) { return addAll(elementCount, other); }
    public synchronized boolean remove(Object element) { return super.remove(element); }
    public synchronized boolean removeIf(Predicate<? super E> filter) { return super.removeIf(filter); }
    public synchronized void clear() { super.clear(); }
    public synchronized void forEach(Consumer<? super E> action) { super.forEach(action); }
    public synchronized void replaceAll(UnaryOperator<E> operator) { super.replaceAll(operator); }
    public synchronized void sort(Comparator<? super E> order) { super.sort(order); }
    public synchronized boolean equals(Object other) { return super.equals(other); }
    public synchronized int hashCode() { return super.hashCode(); }
    public synchronized String toString() { return super.toString(); }

    public synchronized boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return super.addAll(index, other);
    }

    public synchronized E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public synchronized void insertElementAt(E element, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        ensureCapacity(elementCount + 1);
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
        modCount++;
    }

    public synchronized E remove(int index) {
        E removed = get(index);
        removeRange(index, index + 1);
        return removed;
    }

    protected synchronized void removeRange(int from, int to) {
        System.arraycopy(elementData, to, elementData, from, elementCount - to);
        setSize(elementCount - (to - from));
    }

    public synchronized void setSize(int size) {
        ensureCapacity(size);
        for (int i = size; i < elementCount; i++) elementData[i] = null;
        elementCount = size;
        modCount++;
    }

    public synchronized void ensureCapacity(int needed) {
        int capacity = elementData.length;
        if (needed <= capacity) return;
        capacity += capacityIncrement > 0 ? capacityIncrement : capacity;
        elementData = Arrays.copyOf(elementData, Math.max(needed, capacity));
    }

    private int checked(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    private static int below(int count, int index) {
        if (index >= count) throw new ArrayIndexOutOfBoundsException(index + " >= " + count);
        return index;
    }
}
