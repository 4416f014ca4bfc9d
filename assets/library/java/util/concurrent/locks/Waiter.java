package java.util.concurrent.locks;

import stillpoint.Parking;
import stillpoint.Vm;

/** One thread's wait for a synchronizer or a condition. */
final class Waiter {
    final Thread thread = Thread.currentThread();
    final boolean shared;
    /** Whether it is in the synchronizer's line, and whether it has been told to try again since it last did. */
    volatile boolean inLine, woken;
    boolean interrupted;

    Waiter(boolean shared) { this.shared = shared; }

    /** Parks once, and returns false instead if the time is up. A negative limit is no limit. */
    boolean park(long start, long limit) {
        long left = limit < 0 ? Vm.FOR_EVER : Math.max(0, limit - (System.nanoTime() - start));
        if (left == 0) return false;
        Parking.park(left);
        // Left set, the flag would end every later park at once.
        interrupted |= Thread.interrupted();
        return true;
    }

    void restoreInterrupt() {
        if (interrupted) thread.interrupt();
    }

    static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }
}
