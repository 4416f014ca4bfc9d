package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import stillpoint.Vm;

public class AtomicLong extends Number implements Serializable {
    /** The VM finds this by its offset, so it must be the only field. */
    private volatile long value;

    public AtomicLong() {}
    public AtomicLong(long initial) { value = initial; }

    public final long get() { return value; }
    public final void set(long fresh) { value = fresh; }
    public final void lazySet(long fresh) { set(fresh); }

    public final boolean compareAndSet(long expected, long fresh) {
        return Vm.swapLong(this, Vm.LONG_FIELD, expected, fresh);
    }

    public final boolean weakCompareAndSet(long expected, long fresh) { return compareAndSet(expected, fresh); }

    // Each of these is one instruction. With no loop there is no safepoint poll.

    public final long getAndAdd(long delta) { return Vm.addLong(this, Vm.LONG_FIELD, delta); }
    public final long addAndGet(long delta) { return Vm.addLong(this, Vm.LONG_FIELD, delta) + delta; }
    public final long getAndIncrement() { return Vm.addLong(this, Vm.LONG_FIELD, 1); }
    public final long incrementAndGet() { return Vm.addLong(this, Vm.LONG_FIELD, 1) + 1; }
    public final long getAndDecrement() { return Vm.addLong(this, Vm.LONG_FIELD, -1); }
    public final long decrementAndGet() { return Vm.addLong(this, Vm.LONG_FIELD, -1) - 1; }

    public final long getAndSet(long fresh) {
        while (true) {
            long old = get();
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        while (true) {
            long old = get(), fresh = function.applyAsLong(old);
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final long updateAndGet(LongUnaryOperator function) {
        while (true) {
            long old = get(), fresh = function.applyAsLong(old);
            if (compareAndSet(old, fresh)) return fresh;
        }
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator function) {
        while (true) {
            long old = get(), fresh = function.applyAsLong(old, operand);
            if (compareAndSet(old, fresh)) return old;
        }
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator function) {
        while (true) {
            long old = get(), fresh = function.applyAsLong(old, operand);
            if (compareAndSet(old, fresh)) return fresh;
        }
    }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return String.valueOf(value); }
}
