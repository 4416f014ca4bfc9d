package java.util.concurrent;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.NoSuchElementException;

/** To work at the other end, it does what a queue would do, and corrects that before it lets go of the lock. */
public class LinkedBlockingDeque<E> extends WaitingQueue<E> implements BlockingDeque<E>, Serializable {
    public LinkedBlockingDeque() { this(UNBOUNDED); }
    public LinkedBlockingDeque(int capacity) { super(new LinkedList<>(), capacity, false); }

    public void addFirst(E element) { checkRoom(offerFirst(element)); }
    public void addLast(E element) { checkRoom(offer(element)); }
    public boolean add(E element) { return checkRoom(offer(element)); }
    public boolean offerLast(E element) { return offer(element); }
    public void putFirst(E element) throws InterruptedException { giveFirst(element, Patience.ENDLESS); }
    public void putLast(E element) throws InterruptedException { put(element); }
    public E getFirst() { return element(); }
    public E getLast() { return found(peekLast()); }
    public E peekFirst() { return peek(); }
    public E removeFirst() { return remove(); }
    public E removeLast() { return found(pollLast()); }
    public E pollFirst() { return poll(); }
    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException { return poll(timeout, unit); }
    public E takeFirst() throws InterruptedException { return take(); }
    public E takeLast() throws InterruptedException { return receiveLast(Patience.ENDLESS); }
    public Iterator<E> descendingIterator() { return walk(Arrays.asList(toArray()).reversed()); }

    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        return receiveLast(Patience.of(timeout, unit));
    }

    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return giveFirst(element, Patience.of(timeout, unit));
    }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return offer(element, timeout, unit);
    }

    public boolean offerFirst(E element) {
        lock.lock();
        try { return offer(element) && moveToFront(); } finally { lock.unlock(); }
    }

    public E pollLast() {
        lock.lock();
        try { return tradeForLast(poll()); } finally { lock.unlock(); }
    }

    public E peekLast() {
        lock.lock();
        try { return deque().peekLast(); } finally { lock.unlock(); }
    }

    public boolean removeLastOccurrence(Object element) {
        lock.lock();
        try {
            boolean found = deque().removeLastOccurrence(element);
            if (found) removed();
            return found;
        } finally {
            lock.unlock();
        }
    }

    private boolean giveFirst(E element, long patience) throws InterruptedException {
        lock.lock();
        try { return give(element, patience) && moveToFront(); } finally { lock.unlock(); }
    }

    private E receiveLast(long patience) throws InterruptedException {
        lock.lock();
        try { return tradeForLast(receive(patience)); } finally { lock.unlock(); }
    }

    private Deque<E> deque() { return (Deque<E>) items; }
    private boolean moveToFront() { return deque().offerFirst(deque().removeLast()); }

    private E tradeForLast(E first) {
        if (first == null) return null;
        deque().addFirst(first);
        return deque().removeLast();
    }

    private static boolean checkRoom(boolean added) {
        if (!added) throw new IllegalStateException("Deque full");
        return true;
    }

    private static <E> E found(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }
}
