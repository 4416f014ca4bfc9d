package java.util.concurrent.atomic;

public class AtomicStampedReference<V> {
    static final class Stamped<V> {
        final V reference;
        final int stamp;

        Stamped(V reference, int stamp) {
            this.reference = reference;
            this.stamp = stamp;
        }
    }

    private final AtomicReference<Stamped<V>> current = new AtomicReference<>();

    public AtomicStampedReference(V reference, int stamp) { set(reference, stamp); }

    public V getReference() { return current.get().reference; }
    public int getStamp() { return current.get().stamp; }
    public void set(V reference, int stamp) { current.set(new Stamped<>(reference, stamp)); }

    public V get(int[] stampHolder) {
        Stamped<V> now = current.get();
        stampHolder[0] = now.stamp;
        return now.reference;
    }

    public boolean compareAndSet(V expected, V fresh, int expectedStamp, int freshStamp) {
        Stamped<V> now = current.get();
        if (now.reference != expected || now.stamp != expectedStamp) return false;
        return current.compareAndSet(now, new Stamped<>(fresh, freshStamp));
    }
}
