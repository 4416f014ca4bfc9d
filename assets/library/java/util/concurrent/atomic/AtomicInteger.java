package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import stillpoint.Vm;

public class AtomicInteger extends Number implements Serializable {
    /** The VM finds this by its offset, so it must be the only field. */
    private volatile int value;

    public AtomicInteger() {}
    public AtomicInteger(int initial) { value = initial; }

    public final int get() { return value; }
    public final void set(int fresh) { value = fresh; }
    public final void lazySet(int fresh) { set(fresh); }

    public final boolean compareAndSet(int expected, int fresh) {
        return Vm.swapInt(this, Vm.INT_FIELD, expected, fresh);
    }

    public final boolean weakCompareAndSet(int expected, int fresh) { return compareAndSet(expected, fresh); }

    // Each of these is one instruction. With no loop there is no safepoint poll.

    public final int getAndAdd(int delta) { return Vm.addInt(this, Vm.INT_FIELD, delta); }
    public final int addAndGet(int delta) { return Vm.addInt(this, Vm.INT_FIELD, delta) + delta; }
    public final int getAndIncrement() { return Vm.addInt(this, Vm.INT_FIELD, 1); }
    public final int incrementAndGet() { return Vm.addInt(this, Vm.INT_FIELD, 1) + 1; }
    public final int getAndDecrement() { return Vm.addInt(this, Vm.INT_FIELD, -1); }
    public final int decrementAndGet() { return Vm.addInt(this, Vm.INT_FIELD, -1) - 1; }

    public final int getAndSet(int fresh) {
        while (true) {
            int old = get();
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        while (true) {
            int old = get(), fresh = function.applyAsInt(old);
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final int updateAndGet(IntUnaryOperator function) {
        while (true) {
            int old = get(), fresh = function.applyAsInt(old);
            if (compareAndSet(old, fresh)) return fresh;
        }
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator function) {
        while (true) {
            int old = get(), fresh = function.applyAsInt(old, operand);
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator function) {
        while (true) {
            int old = get(), fresh = function.applyAsInt(old, operand);
            if (compareAndSet(old, fresh)) return fresh;
        }
    }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
