package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.LinkedList;
import java.util.Queue;

/** Unlike HotSpot's, this takes a lock. */
public class ConcurrentLinkedQueue<E> extends GuardedQueue<E> implements Queue<E>, Serializable {
    public ConcurrentLinkedQueue() { super(new LinkedList<>(), false); }

    public ConcurrentLinkedQueue(Collection<? extends E> other) {
        this();
        addAll(other);
    }
}
