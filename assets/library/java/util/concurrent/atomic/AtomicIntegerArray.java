package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import stillpoint.Vm;

public class AtomicIntegerArray implements Serializable {
    /** Volatile, so that compiled code reads an element afresh each time. */
    private volatile int[] array;

    public AtomicIntegerArray(int length) { array = new int[length]; }
    public AtomicIntegerArray(int[] initial) { array = initial.clone(); }

    public final int length() { return array.length; }
    public final int get(int i) { return array[i]; }
    public final void set(int i, int fresh) { getAndSet(i, fresh); }
    public final void lazySet(int i, int fresh) { set(i, fresh); }

    public final boolean compareAndSet(int i, int expected, int fresh) {
        return Vm.swapInt(array, offset(i), expected, fresh);
    }

    public final boolean weakCompareAndSet(int i, int expected, int fresh) { return compareAndSet(i, expected, fresh); }

    // Each of these is one instruction. With no loop there is no safepoint poll.

    public final int getAndAdd(int i, int delta) { return Vm.addInt(array, offset(i), delta); }
    public final int addAndGet(int i, int delta) { return Vm.addInt(array, offset(i), delta) + delta; }
    public final int getAndIncrement(int i) { return Vm.addInt(array, offset(i), 1); }
    public final int incrementAndGet(int i) { return Vm.addInt(array, offset(i), 1) + 1; }
    public final int getAndDecrement(int i) { return Vm.addInt(array, offset(i), -1); }
    public final int decrementAndGet(int i) { return Vm.addInt(array, offset(i), -1) - 1; }

    public final int getAndSet(int i, int fresh) {
        while (true) {
            int old = get(i);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final int getAndUpdate(int i, IntUnaryOperator function) {
        while (true) {
            int old = get(i), fresh = function.applyAsInt(old);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final int updateAndGet(int i, IntUnaryOperator function) {
        while (true) {
            int old = get(i), fresh = function.applyAsInt(old);
            if (compareAndSet(i, old, fresh)) return fresh;
        }
    }

    public final int getAndAccumulate(int i, int operand, IntBinaryOperator function) {
        while (true) {
            int old = get(i), fresh = function.applyAsInt(old, operand);
            if (compareAndSet(i, old, fresh)) return old;
        }
    }

    public final int accumulateAndGet(int i, int operand, IntBinaryOperator function) {
        while (true) {
            int old = get(i), fresh = function.applyAsInt(old, operand);
            if (compareAndSet(i, old, fresh)) return fresh;
        }
    }

    public String toString() { return Arrays.toString(array); }

    private int offset(int i) { return Elements.offset(i, array.length, Integer.BYTES); }
}
