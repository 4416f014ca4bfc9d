package java.util.concurrent.atomic;

import java.io.Serializable;
import stillpoint.Vm;

public class AtomicBoolean implements Serializable {
    /** The VM finds this by its offset, so it must be the only field. */
    private volatile int value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean initial) { set(initial); }

    public final boolean get() { return value != 0; }
    public final void set(boolean fresh) { value = fresh ? 1 : 0; }
    public final void lazySet(boolean fresh) { set(fresh); }
    public final boolean getAndSet(boolean fresh) { return compareAndSet(!fresh, fresh) != fresh; }
    public String toString() { return String.valueOf(get()); }

    public final boolean compareAndSet(boolean expected, boolean fresh) {
        return Vm.swapInt(this, Vm.INT_FIELD, expected ? 1 : 0, fresh ? 1 : 0);
    }
}
