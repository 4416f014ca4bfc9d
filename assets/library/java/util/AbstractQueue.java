package java.util;

public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public E remove() { return Checks.found(poll()); }
    public E element() { return Checks.found(peek()); }

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        if (other == this) throw new IllegalArgumentException();
        return super.addAll(other);
    }

    public void clear() {
        while (poll() != null) {}
    }
}
