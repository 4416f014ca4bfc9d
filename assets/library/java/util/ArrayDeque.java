package java.util;

import java.io.Serializable;

/** The elements run from the head to the end of the array, and on from its start. */
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] elements;
    private int head;
    int size;

    public ArrayDeque() { this(16); }
    public ArrayDeque(int capacity) { elements = new Object[Math.max(capacity, 1)]; }

    public ArrayDeque(Collection<? extends E> other) {
        this(other.size());
        for (E element : other) addLast(element);
    }

    public int size() { return size; }
    public E getFirst() { return Checks.notEmpty(this).at(0); }
    public E getLast() { return Checks.notEmpty(this).at(size - 1); }
    public E removeFirst() { return Checks.notEmpty(this).removeAt(0); }
    public E removeLast() { return Checks.notEmpty(this).removeAt(size - 1); }
    public Iterator<E> iterator() { return new Walker(0, 1); }
    public Iterator<E> descendingIterator() { return new Walker(size - 1, -1); }
    public ArrayDeque<E> clone() { return new ArrayDeque<>(this); }

    public boolean add(E element) {
        addLast(element);
        return true;
    }

    public void addFirst(E element) {
        makeRoomFor(element);
        head = slot(elements.length - 1);
        elements[head] = element;
        size++;
    }

    public void addLast(E element) {
        makeRoomFor(element);
        elements[slot(size++)] = element;
    }

    E at(int index) { return (E) elements[slot(index)]; }

    E removeAt(int index) {
        E removed = at(index);
        size--;
        if (index == 0) {
            elements[head] = null;
            head = slot(1);
        } else {
            for (int i = index; i < size; i++) elements[slot(i)] = at(i + 1);
            elements[slot(size)] = null;
        }
        return removed;
    }

    private int slot(int index) {
        int slot = head + index;
        return slot < elements.length ? slot : slot - elements.length;
    }

    private void makeRoomFor(E element) {
        Objects.requireNonNull(element);
        if (size == elements.length) grow();
    }

    private void grow() {
        Object[] larger = new Object[size + (size < 64 ? size + 2 : size / 2)];
        System.arraycopy(elements, head, larger, 0, size - head);
        System.arraycopy(elements, 0, larger, size - head, head);
        elements = larger;
        head = 0;
    }

    final class Walker implements Iterator<E> {
        private final int step;
        private int position, returned = -1;
        private int expectedSize = size;

        Walker(int position, int step) {
            this.position = position;
            this.step = step;
        }

        public boolean hasNext() { return position >= 0 && position < expectedSize; }

        public E next() {
            if (!hasNext()) throw new NoSuchElementException();
            if (size < expectedSize) throw new ConcurrentModificationException();
            returned = position;
            position += step;
            return at(returned);
        }

        public void remove() {
            if (returned < 0) throw new IllegalStateException();
            if (size < expectedSize) throw new ConcurrentModificationException();
            removeAt(returned);
            if (step > 0) position--;
            expectedSize--;
            returned = -1;
        }
    }
}
