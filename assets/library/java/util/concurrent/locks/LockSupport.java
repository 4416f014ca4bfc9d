package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;
import stillpoint.Parking;
import stillpoint.Vm;

public class LockSupport {
    private LockSupport() {}

    public static void park() { Parking.park(Vm.FOR_EVER); }
    public static void park(Object blocker) { park(); }
    public static void parkNanos(Object blocker, long nanos) { parkNanos(nanos); }
    public static void parkUntil(Object blocker, long epochMillis) { parkUntil(epochMillis); }

    public static void parkNanos(long nanos) {
        if (nanos > 0) Parking.park(nanos);
    }

    public static void parkUntil(long epochMillis) {
        parkNanos(TimeUnit.MILLISECONDS.toNanos(Math.max(epochMillis, 0) - System.currentTimeMillis()));
    }

    public static void unpark(Thread thread) {
        if (thread != null) Parking.unpark(thread);
    }
}
