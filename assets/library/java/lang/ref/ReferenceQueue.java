package java.lang.ref;

import stillpoint.Mutator;
import stillpoint.Vm;

/** The collector links references into a field that the linker adds. Unlike HotSpot it wakes nobody, so we poll. */
public class ReferenceQueue<T> {
    private static final long POLL_NANOS = 1_000_000;

    public ReferenceQueue() {}

    @SuppressWarnings("unchecked")
    public Reference<? extends T> poll() { return (Reference<? extends T>) Vm.pollQueue(this); }

    public Reference<? extends T> remove() throws InterruptedException { return remove(0); }

    @SuppressWarnings("unchecked")
    public Reference<? extends T> remove(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("Negative timeout value");
        long deadline = System.nanoTime() + Mutator.toNanos(millis, 0);
        while (true) {
            Object head = Vm.pollQueue(this);
            if (head != null || millis != 0 && System.nanoTime() - deadline >= 0) return (Reference<? extends T>) head;
            Mutator.sleep(POLL_NANOS);
        }
    }
}
