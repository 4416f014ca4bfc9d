package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** An ordinary queue behind a lock. Its iterators walk a copy. */
abstract class GuardedQueue<E> extends AbstractQueue<E> {
    final Queue<E> items;
    final Lock lock;

    GuardedQueue(Queue<E> items, boolean fair) {
        this.items = items;
        lock = new ReentrantLock(fair);
    }

    /** These run with the lock held. */
    boolean insert(E element) { return items.offer(element); }
    E extract() { return items.poll(); }
    void removed() {}

    public boolean offer(E element) {
        Objects.requireNonNull(element);
        lock.lock();
        try { return insert(element); } finally { lock.unlock(); }
    }

    public E poll() {
        lock.lock();
        try { return extract(); } finally { lock.unlock(); }
    }

    public E peek() {
        lock.lock();
        try { return items.peek(); } finally { lock.unlock(); }
    }

    public int size() {
        lock.lock();
        try { return items.size(); } finally { lock.unlock(); }
    }

    public Object[] toArray() {
        lock.lock();
        try { return items.toArray(); } finally { lock.unlock(); }
    }

    public boolean remove(Object element) { return removeFirst(element, false); }

    public void clear() {
        lock.lock();
        try {
            while (items.poll() != null) removed();
        } finally {
            lock.unlock();
        }
    }

    public Iterator<E> iterator() { return walk(Arrays.asList(toArray())); }

    final Iterator<E> walk(Iterable<Object> elements) {
        Iterator<Object> copy = elements.iterator();
        return new Iterator<E>() {
            private Object returned;

            public boolean hasNext() { return copy.hasNext(); }
            public E next() { return (E) (returned = copy.next()); }

            public void remove() {
                if (returned == null) throw new IllegalStateException();
                removeFirst(returned, true);
                returned = null;
            }
        };
    }

    final boolean removeFirst(Object wanted, boolean identical) {
        lock.lock();
        try {
            for (Iterator<E> each = items.iterator(); each.hasNext(); ) {
                E element = each.next();
                if (identical ? wanted != element : !Objects.equals(wanted, element)) continue;
                each.remove();
                removed();
                return true;
            }
            return false;
        } finally {
            lock.unlock();
        }
    }
}
