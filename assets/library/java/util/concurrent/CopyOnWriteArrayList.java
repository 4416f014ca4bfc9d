package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Every change makes a new array, and the old one becomes garbage once no iterator is in it. */
public class CopyOnWriteArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private final Object lock = new Object();
    private volatile Object[] array = new Object[0];

    public CopyOnWriteArrayList() {}
    public CopyOnWriteArrayList(E[] elements) { splice(0, 0, elements); }
    public CopyOnWriteArrayList(Collection<? extends E> other) { splice(0, 0, other.toArray()); }

    public int size() { return array.length; }
    public E get(int index) { return (E) array[index]; }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return Collections.unmodifiableList(now()).listIterator(index); }
    public int lastIndexOf(Object element) { return now().lastIndexOf(element); }
    public Object clone() { return new CopyOnWriteArrayList<>(this); }

    public boolean add(E element) { synchronized (lock) { return splice(size(), size(), element); } }
    public void add(int index, E element) { splice(index, index, element); }
    public boolean addIfAbsent(E element) { synchronized (lock) { return !contains(element) && add(element); } }
    public boolean addAll(Collection<? extends E> other) { synchronized (lock) { return addAll(size(), other); } }
    public boolean addAll(int index, Collection<? extends E> other) { return splice(index, index, other.toArray()); }
    public E set(int index, E element) { return replace(index, element); }
    public E remove(int index) { return replace(index); }
    public void clear() { synchronized (lock) { super.clear(); } }
    protected void removeRange(int from, int to) { splice(from, to); }

    public boolean remove(Object element) {
        synchronized (lock) {
            int index = indexOf(element);
            return index >= 0 && splice(index, index + 1);
        }
    }

    public boolean removeIf(Predicate<? super E> filter) {
        synchronized (lock) {
            List<E> kept = new ArrayList<>(now());
            return kept.removeIf(filter) && splice(0, size(), kept.toArray());
        }
    }

    public void replaceAll(UnaryOperator<E> operator) {
        synchronized (lock) {
            E[] copy = (E[]) array.clone();
            Arrays.asList(copy).replaceAll(operator);
            array = copy;
        }
    }

    public void sort(Comparator<? super E> order) {
        synchronized (lock) {
            E[] copy = (E[]) array.clone();
            Arrays.sort(copy, order);
            array = copy;
        }
    }

    private List<E> now() { return Arrays.asList((E[]) array); }

    private E replace(int index, Object... replacements) {
        synchronized (lock) {
            E old = get(index);
            splice(index, index + 1, replacements);
            return old;
        }
    }

    /** Puts the added elements in place of a range, and returns whether there was any of either. */
    private boolean splice(int from, int to, Object... added) {
        synchronized (lock) {
            Object[] old = array;
            if (from < 0 || to > old.length) {
                throw new IndexOutOfBoundsException("Index: " + from + ", Size: " + old.length);
            }
            Object[] fresh = Arrays.copyOf(old, old.length - (to - from) + added.length);
            System.arraycopy(added, 0, fresh, from, added.length);
            System.arraycopy(old, to, fresh, from + added.length, old.length - to);
            if (fresh.length != old.length) modCount++;
            array = fresh;
            return to > from || added.length > 0;
        }
    }
}
