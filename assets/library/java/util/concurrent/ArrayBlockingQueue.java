package java.util.concurrent;

import java.io.Serializable;
import java.util.ArrayDeque;

public class ArrayBlockingQueue<E> extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public ArrayBlockingQueue(int capacity) { this(capacity, false); }
    public ArrayBlockingQueue(int capacity, boolean fair) { super(new ArrayDeque<>(capacity), capacity, fair); }
}
