package java.util.concurrent;

import java.io.Serializable;
import java.util.Comparator;
import java.util.PriorityQueue;

public class PriorityBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public PriorityBlockingQueue() { this(11); }
    public PriorityBlockingQueue(int capacity) { this(capacity, null); }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        super(new PriorityQueue<>(capacity, order), UNBOUNDED, false);
    }

    public int remainingCapacity() { return UNBOUNDED; }
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
}
