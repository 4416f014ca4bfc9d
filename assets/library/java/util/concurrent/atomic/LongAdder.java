package java.util.concurrent.atomic;

import java.io.Serializable;
import stillpoint.Vm;

/** A single counter. HotSpot's library spreads a contended one over several cells. */
public class LongAdder extends Number implements Serializable {
    /** The VM finds this by its offset, so it must be the only field. */
    private volatile long total;

    public void add(long amount) { Vm.addLong(this, Vm.LONG_FIELD, amount); }
    public void increment() { Vm.addLong(this, Vm.LONG_FIELD, 1); }
    public void decrement() { Vm.addLong(this, Vm.LONG_FIELD, -1); }
    public long sum() { return total; }
    public void reset() { total = 0; }

    public long sumThenReset() {
        while (true) {
            long sum = total;
            if (Vm.swapLong(this, Vm.LONG_FIELD, sum, 0)) return sum;
        }
    }

    public int intValue() { return (int) total; }
    public long longValue() { return total; }
    public float floatValue() { return total; }
    public double doubleValue() { return total; }
    public String toString() { return String.valueOf(total); }
}
