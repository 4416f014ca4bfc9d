package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import stillpoint.Vm;

public class AtomicReferenceArray<V> implements Serializable {
    /** Volatile, so that compiled code reads an element afresh each time. */
    private volatile Object[] array;

    public AtomicReferenceArray(int length) { array = new Object[length]; }

    public AtomicReferenceArray(V[] initial) {
        this(initial.length);
        System.arraycopy(initial, 0, array, 0, initial.length);
    }

    public final int length() { return array.length; }
    public final V get(int i) { return (V) array[i]; }
    public final void set(int i, V fresh) { getAndSet(i, fresh); }
    public final void lazySet(int i, V fresh) { set(i, fresh); }

    public final boolean compareAndSet(int i, V expected, V fresh) {
        return Vm.swapReference(array, offset(i), expected, fresh);
    }

    public final boolean weakCompareAndSet(int i, V expected, V fresh) { return compareAndSet(i, expected, fresh); }

    public final V getAndSet(int i, V fresh) {
        while (true) {
            V old = get(i);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final V getAndUpdate(int i, UnaryOperator<V> function) {
        while (true) {
            V old = get(i), fresh = function.apply(old);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final V updateAndGet(int i, UnaryOperator<V> function) {
        while (true) {
            V old = get(i), fresh = function.apply(old);
            if (compareAndSet(i, old, fresh)) return fresh;
        }
    }

    public final V getAndAccumulate(int i, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = get(i), fresh = function.apply(old, operand);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final V accumulateAndGet(int i, V operand, BinaryOperator<V> function) {
        while (true) {
            V old = get(i), fresh = function.apply(old, operand);
            if (compareAndSet(i, old, fresh)) return fresh;
        }
    }

    public String toString() { return Arrays.toString(array); }

    private int offset(int i) { return Elements.offset(i, array.length, Elements.REFERENCE_BYTES); }
}
