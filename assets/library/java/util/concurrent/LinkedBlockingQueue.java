package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.LinkedList;

public class LinkedBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public LinkedBlockingQueue() { this(UNBOUNDED); }
    public LinkedBlockingQueue(int capacity) { super(new LinkedList<>(), capacity, false); }

    public LinkedBlockingQueue(Collection<? extends E> other) {
        this();
        addAll(other);
    }
}
