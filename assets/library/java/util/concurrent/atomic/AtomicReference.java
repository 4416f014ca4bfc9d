package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import stillpoint.Vm;

public class AtomicReference<V> implements Serializable {
    /** The VM finds this by its offset, so it must be the only field. */
    private volatile V value;

    public AtomicReference() {}
    public AtomicReference(V initial) { value = initial; }

    public final V get() { return value; }
    public final void set(V fresh) { value = fresh; }
    public final void lazySet(V fresh) { set(fresh); }

    public final boolean compareAndSet(V expected, V fresh) {
        return Vm.swapReference(this, Vm.REFERENCE_FIELD, expected, fresh);
    }

    public final boolean weakCompareAndSet(V expected, V fresh) { return compareAndSet(expected, fresh); }

    public final V getAndSet(V fresh) {
        while (true) {
            V old = get();
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        while (true) {
            V old = get(), fresh = function.apply(old);
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        while (true) {
            V old = get(), fresh = function.apply(old);
            if (compareAndSet(old, fresh)) return fresh;
        }
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
        while (true) {
            V old = get(), fresh = function.apply(old, operand);
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
        while (true) {
            V old = get(), fresh = function.apply(old, operand);
            if (compareAndSet(old, fresh)) return fresh;
        }
    }

    public String toString() { return String.valueOf(value); }
}
