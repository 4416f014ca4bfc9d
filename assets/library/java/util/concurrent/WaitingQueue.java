package java.util.concurrent;

import java.util.Collection;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.locks.Condition;

/** A guarded queue on which threads can wait for room, or for an element. */
abstract class WaitingQueue<E> extends GuardedQueue<E> implements BlockingQueue<E> {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    final Condition notEmpty = lock.newCondition(), notFull = lock.newCondition();
    private final int capacity;

    WaitingQueue(Queue<E> items, int capacity, boolean fair) {
        super(items, fair);
        if (capacity <= 0) throw new IllegalArgumentException();
        this.capacity = capacity;
    }

    public int remainingCapacity() { return capacity - size(); }
    public void put(E element) throws InterruptedException { give(element, Patience.ENDLESS); }
    public E take() throws InterruptedException { return receive(Patience.ENDLESS); }
    public E poll(long time, TimeUnit unit) throws InterruptedException { return receive(Patience.of(time, unit)); }
    public int drainTo(Collection<? super E> target) { return drainTo(target, UNBOUNDED); }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return give(element, Patience.of(timeout, unit));
    }

    public int drainTo(Collection<? super E> target, int most) {
        if (Objects.requireNonNull(target) == this) throw new IllegalArgumentException();
        lock.lock();
        try {
            int count = 0;
            for (E element; count < most && (element = extract()) != null; count++) target.add(element);
            return count;
        } finally {
            lock.unlock();
        }
    }

    boolean insert(E element) {
        if (items.size() == capacity) return false;
        items.add(element);
        notEmpty.signal();
        return true;
    }

    E extract() {
        E element = items.poll();
        if (element != null) removed();
        return element;
    }

    void removed() { notFull.signal(); }
    long awaitElement(long patience) throws InterruptedException { return Patience.spend(patience, notEmpty); }

    boolean give(E element, long patience) throws InterruptedException {
        Objects.requireNonNull(element);
        lock.lockInterruptibly();
        try {
            while (!insert(element)) {
                if (patience == Patience.NONE) return false;
                patience = Patience.spend(patience, notFull);
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    E receive(long patience) throws InterruptedException {
        lock.lockInterruptibly();
        try {
            E element;
            while ((element = extract()) == null && patience != Patience.NONE) patience = awaitElement(patience);
            return element;
        } finally {
            lock.unlock();
        }
    }
}
