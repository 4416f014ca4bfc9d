package stillpoint;

/** What LockSupport stands on. Each thread has at most one permit. */
public final class Parking {
    private Parking() {}

    /** Takes the permit. Without one, waits for it, for an interrupt or for that long, which may be Vm.FOR_EVER. */
    public static void park(long nanos) {
        Mutator self = Thread.currentThread().mutator;
        self.parking = true;
        Vm.clearAlert();
        if (!self.permit && !self.interrupted) {
            if (nanos == Vm.FOR_EVER || nanos > 0) Vm.park(Math.min(nanos, Mutator.LONGEST_WAIT));
        }
        self.parking = false;
        // A permit that arrives after a timeout must not be lost, hence the test.
        if (self.permit) self.permit = false;
    }

    public static void unpark(Thread thread) {
        if (thread == null || !thread.mutator.isAlive()) return;
        thread.mutator.permit = true;
        if (thread.mutator.parking) thread.mutator.alert();
    }
}
