package java.util.concurrent;

import java.io.Serializable;
import java.util.Deque;
import java.util.LinkedList;
import java.util.Objects;
import java.util.concurrent.locks.Condition;

/** Holds no elements: a giver and a taker must meet. The parties that wait are all givers or all takers. */
public class SynchronousQueue<E> extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    final class Party {
        final Condition met = lock.newCondition();
        /** What it brings, and after the meeting what changed hands. */
        E element;
        boolean done;
    }

    private final Deque<Party> parties = new LinkedList<>();
    private final boolean fair;

    public SynchronousQueue() { this(false); }

    public SynchronousQueue(boolean fair) {
        super(new LinkedList<>(), UNBOUNDED, fair);
        this.fair = fair;
    }

    public int remainingCapacity() { return 0; }

    boolean insert(E element) { return meet(element) != null; }
    E extract() { return meet(null); }
    E receive(long patience) throws InterruptedException { return exchange(null, patience); }

    boolean give(E element, long patience) throws InterruptedException {
        return exchange(Objects.requireNonNull(element), patience) != null;
    }

    /** A taker brings null. Returns what changed hands, or null if nobody was waiting for it. */
    private E meet(E brought) {
        Party other = fair ? parties.peekFirst() : parties.peekLast();
        if (other == null || (other.element == null) == (brought == null)) return null;
        parties.remove(other);
        if (brought != null) other.element = brought;
        other.done = true;
        other.met.signal();
        return other.element;
    }

    private E exchange(E brought, long patience) throws InterruptedException {
        lock.lockInterruptibly();
        try {
            E exchanged = meet(brought);
            return exchanged != null ? exchanged : awaitPartner(brought, patience);
        } finally {
            lock.unlock();
        }
    }

    private E awaitPartner(E brought, long patience) throws InterruptedException {
        Party me = new Party();
        me.element = brought;
        parties.add(me);
        try {
            while (!me.done && patience != Patience.NONE) patience = Patience.spend(patience, me.met);
        } catch (InterruptedException interruption) {
            if (!me.done) throw interruption;
            Thread.currentThread().interrupt();
        } finally {
            if (!me.done) parties.remove(me);
        }
        return me.done ? me.element : null;
    }
}
