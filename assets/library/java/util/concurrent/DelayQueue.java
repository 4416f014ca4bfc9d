package java.util.concurrent;

import java.util.PriorityQueue;

public class DelayQueue<E extends Delayed> extends WaitingQueue<E> implements BlockingQueue<E> {
    public DelayQueue() { super(new PriorityQueue<>(), UNBOUNDED, false); }

    // Programs call these by descriptors that name Delayed.

    public boolean add(E element) { return super.offer(element); }
    public boolean offer(E element) { return super.offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return super.offer(element); }
    public void put(E element) { super.offer(element); }
    public E peek() { return super.peek(); }
    public E poll() { return super.poll(); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }
    public E take() throws InterruptedException { return super.take(); }
    public E remove() { return super.remove(); }

    public int remainingCapacity() { return UNBOUNDED; }

    /** Every taker must look again, since the new element may be due before the one that it waits for. */
    boolean insert(E element) {
        notEmpty.signalAll();
        return items.add(element);
    }

    E extract() { return items.isEmpty() || delay() > 0 ? null : items.poll(); }

    long awaitElement(long patience) throws InterruptedException {
        if (items.isEmpty()) return super.awaitElement(patience);
        long nap = Math.max(delay(), 0);
        if (patience != Patience.ENDLESS) nap = Math.min(nap, patience);
        long spent = nap - notEmpty.awaitNanos(nap);
        return patience == Patience.ENDLESS ? patience : Math.max(patience - spent, Patience.NONE);
    }

    private long delay() { return items.peek().getDelay(TimeUnit.NANOSECONDS); }
}
