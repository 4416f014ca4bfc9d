package java.util;

import java.io.Serializable;

/** A binary heap: the element at i is no greater than those at 2i + 1 and 2i + 2. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> order;
    Object[] queue;
    int size, modCount;

    public PriorityQueue() { this(11, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> order) { this(11, order); }
    public PriorityQueue(PriorityQueue<? extends E> other) { this((Collection<? extends E>) other); }
    public PriorityQueue(SortedSet<? extends E> other) { this((Collection<? extends E>) other); }

    public PriorityQueue(int capacity, Comparator<? super E> order) {
        if (capacity < 1) throw new IllegalArgumentException();
        queue = new Object[capacity];
        this.order = order;
    }

    public PriorityQueue(Collection<? extends E> other) {
        this(Math.max(other.size(), 1), (Comparator<? super E>) orderOf(other));
        for (E element : other) queue[size++] = Objects.requireNonNull(element);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, queue[i]);
    }

    private static Comparator<?> orderOf(Collection<?> other) {
        if (other instanceof PriorityQueue) return ((PriorityQueue<?>) other).comparator();
        return other instanceof SortedSet ? ((SortedSet<?>) other).comparator() : null;
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return order; }
    public E peek() { return (E) queue[0]; }
    public Iterator<E> iterator() { return new Walker(); }

    public boolean offer(E element) {
        Objects.requireNonNull(element);
        if (size == queue.length) queue = Arrays.copyOf(queue, size + (size < 64 ? size + 2 : size / 2));
        rise(size, order == null ? (Comparable<?>) element : element);
        size++;
        modCount++;
        return true;
    }

    public E poll() {
        E least = peek();
        if (least != null) removeAt(0);
        return least;
    }

    /** Fills the hole with the last element, and returns where that comes to rest. */
    int removeAt(int hole) {
        modCount++;
        Object last = queue[--size];
        queue[size] = null;
        if (hole == size) return hole;
        int rest = sink(hole, last);
        return rest == hole ? rise(hole, last) : rest;
    }

    private int rise(int hole, Object element) {
        for (int parent; hole > 0 && less(element, queue[parent = (hole - 1) / 2]); hole = parent) {
            queue[hole] = queue[parent];
        }
        queue[hole] = element;
        return hole;
    }

    private int sink(int hole, Object element) {
        while (hole < size / 2) {
            int child = 2 * hole + 1;
            if (child + 1 < size && greater(queue[child], queue[child + 1])) child++;
            if (!greater(element, queue[child])) break;
            queue[hole] = queue[child];
            hole = child;
        }
        queue[hole] = element;
        return hole;
    }

    private boolean less(Object a, Object b) { return Sorting.compare(a, b, order) < 0; }
    private boolean greater(Object a, Object b) { return Sorting.compare(a, b, order) > 0; }

    final class Walker implements Iterator<E> {
        private int position, expectedModCount = modCount;
        private Object returned;
        /** Elements that a removal lifted into the part already walked. They come last. */
        private Queue<Object> missed;
        private boolean amongMissed;

        public boolean hasNext() { return position < size || missed != null && !missed.isEmpty(); }

        public E next() {
            Checks.unchanged(modCount, expectedModCount);
            if (!hasNext()) throw new NoSuchElementException();
            amongMissed = position >= size;
            returned = amongMissed ? missed.remove() : queue[position++];
            return (E) returned;
        }

        public void remove() {
            Checks.unchanged(modCount, expectedModCount);
            if (returned == null) throw new IllegalStateException();
            int hole = amongMissed ? 0 : position - 1;
            while (queue[hole] != returned) hole++;
            int rest = removeAt(hole);
            if (!amongMissed && rest >= hole) {
                position--;
            } else if (!amongMissed) {
                if (missed == null) missed = new ArrayDeque<>();
                missed.add(queue[rest]);
            }
            returned = null;
            expectedModCount = modCount;
        }
    }
}
