package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import stillpoint.Vm;

public class AtomicLongArray implements Serializable {
    /** Volatile, so that compiled code reads an element afresh each time. */
    private volatile long[] array;

    public AtomicLongArray(int length) { array = new long[length]; }
    public AtomicLongArray(long[] initial) { array = initial.clone(); }

    public final int length() { return array.length; }
    public final long get(int i) { return array[i]; }
    public final void set(int i, long fresh) { getAndSet(i, fresh); }
    public final void lazySet(int i, long fresh) { set(i, fresh); }

    public final boolean compareAndSet(int i, long expected, long fresh) {
        return Vm.swapLong(array, offset(i), expected, fresh);
    }

    public final boolean weakCompareAndSet(int i, long expected, long fresh) {
        return compareAndSet(i, expected, fresh);
    }

    // Each of these is one instruction. With no loop there is no safepoint poll.

    public final long getAndAdd(int i, long delta) { return Vm.addLong(array, offset(i), delta); }
    public final long addAndGet(int i, long delta) { return Vm.addLong(array, offset(i), delta) + delta; }
    public final long getAndIncrement(int i) { return Vm.addLong(array, offset(i), 1); }
    public final long incrementAndGet(int i) { return Vm.addLong(array, offset(i), 1) + 1; }
    public final long getAndDecrement(int i) { return Vm.addLong(array, offset(i), -1); }
    public final long decrementAndGet(int i) { return Vm.addLong(array, offset(i), -1) - 1; }

    public final long getAndSet(int i, long fresh) {
        while (true) {
            long old = get(i);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final long getAndUpdate(int i, LongUnaryOperator function) {
        while (true) {
            long old = get(i), fresh = function.applyAsLong(old);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final long updateAndGet(int i, LongUnaryOperator function) {
        while (true) {
            long old = get(i), fresh = function.applyAsLong(old);
            if (compareAndSet(i, old, fresh)) return fresh;
        }
    }

    public final long getAndAccumulate(int i, long operand, LongBinaryOperator function) {
        while (true) {
            long old = get(i), fresh = function.applyAsLong(old, operand);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final long accumulateAndGet(int i, long operand, LongBinaryOperator function) {
        while (true) {
            long old = get(i), fresh = function.applyAsLong(old, operand);
            if (compareAndSet(i, old, fresh)) return fresh;
        }
    }

    public String toString() { return Arrays.toString(array); }

    private int offset(int i) { return Elements.offset(i, array.length, Long.BYTES); }
}
