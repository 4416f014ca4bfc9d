package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.LinkedList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import stillpoint.Parking;
import stillpoint.Vm;

/**
 * What locks, latches and semaphores are made of: a number, and a line of parked threads.
 *
 * <p>A thread joins the line before its last try, and a releaser changes the number before it looks at the line. So
 * either the try succeeds or the releaser sees the thread. Unlike in HotSpot's library, a monitor guards the line.
 */
public abstract class AbstractQueuedSynchronizer extends AbstractOwnableSynchronizer implements Serializable {
    private final AtomicInteger state = new AtomicInteger();
    final LinkedList<Waiter> line = new LinkedList<>();
    /** The front of the line, for reading without the monitor. */
    volatile Waiter first;

    protected AbstractQueuedSynchronizer() {}

    protected boolean tryAcquire(int amount) { throw new UnsupportedOperationException(); }
    protected boolean tryRelease(int amount) { throw new UnsupportedOperationException(); }
    protected int tryAcquireShared(int amount) { throw new UnsupportedOperationException(); }
    protected boolean tryReleaseShared(int amount) { throw new UnsupportedOperationException(); }
    protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }

    protected final int getState() { return state.get(); }
    protected final void setState(int fresh) { state.set(fresh); }
    protected final boolean compareAndSetState(int expected, int fresh) { return state.compareAndSet(expected, fresh); }

    public final void acquire(int amount) {
        if (!tryAcquire(amount)) awaitTurn(join(new Waiter(false)), amount, Vm.FOR_EVER, false);
    }

    public final void acquireShared(int amount) {
        if (tryAcquireShared(amount) < 0) awaitTurn(join(new Waiter(true)), amount, Vm.FOR_EVER, false);
    }

    public final void acquireInterruptibly(int amount) throws InterruptedException {
        acquireWithin(Vm.FOR_EVER, false, amount);
    }

    public final void acquireSharedInterruptibly(int amount) throws InterruptedException {
        acquireWithin(Vm.FOR_EVER, true, amount);
    }

    public final boolean tryAcquireNanos(int amount, long nanos) throws InterruptedException {
        return acquireWithin(Math.max(nanos, 0), false, amount);
    }

    public final boolean tryAcquireSharedNanos(int amount, long nanos) throws InterruptedException {
        return acquireWithin(Math.max(nanos, 0), true, amount);
    }

    public final boolean release(int amount) {
        boolean free = tryRelease(amount);
        if (free) wakeFirst();
        return free;
    }

    public final boolean releaseShared(int amount) {
        boolean free = tryReleaseShared(amount);
        if (free) wakeFirst();
        return free;
    }

    public final boolean hasQueuedThreads() { return first != null; }
    public final int getQueueLength() { synchronized (line) { return line.size(); } }

    public final boolean hasQueuedPredecessors() {
        Waiter front = first;
        return front != null && front.thread != Thread.currentThread();
    }

    private boolean attempt(boolean shared, int amount) {
        return shared ? tryAcquireShared(amount) >= 0 : tryAcquire(amount);
    }

    private boolean acquireWithin(long limit, boolean shared, int amount) throws InterruptedException {
        Waiter.checkInterrupt();
        if (attempt(shared, amount) || awaitTurn(join(new Waiter(shared)), amount, limit, true)) return true;
        Waiter.checkInterrupt();
        return false;
    }

    final Waiter join(Waiter waiter) {
        synchronized (line) {
            line.add(waiter);
            first = line.getFirst();
            waiter.inLine = true;
        }
        return waiter;
    }

    final boolean awaitTurn(Waiter waiter, int amount, long limit, boolean interruptible) {
        long start = System.nanoTime();
        boolean acquired = false;
        try {
            do {
                waiter.woken = false;
                acquired = first == waiter && attempt(waiter.shared, amount);
            } while (!acquired && waiter.park(start, limit) && !(interruptible && waiter.interrupted));
            return acquired;
        } finally {
            synchronized (line) {
                line.remove(waiter);
                first = line.peek();
            }
            // A wake-up that this thread did not use up belongs to the next.
            if (!acquired || waiter.shared || waiter.woken) wakeFirst();
            waiter.restoreInterrupt();
        }
    }

    private void wakeFirst() {
        if (first == null) return;
        Waiter front;
        synchronized (line) {
            front = first;
            if (front == null) return;
            front.woken = true;
        }
        Parking.unpark(front.thread);
    }

    /** A signal moves a thread from here to the line, where it waits its turn like any other. */
    public class ConditionObject implements Condition, Serializable {
        private final LinkedList<Waiter> waiting = new LinkedList<>();

        public ConditionObject() {}

        public final void await() throws InterruptedException { awaitWithin(Vm.FOR_EVER); }
        public final void awaitUninterruptibly() { awaitSignal(Vm.FOR_EVER, false); }

        public final boolean await(long timeout, TimeUnit unit) throws InterruptedException {
            return awaitWithin(Math.max(unit.toNanos(timeout), 0));
        }

        public final long awaitNanos(long nanos) throws InterruptedException {
            long start = System.nanoTime(), limit = Math.max(nanos, 0);
            awaitWithin(limit);
            return limit - (System.nanoTime() - start);
        }

        public final void signal() {
            checkHeld();
            synchronized (line) {
                if (!waiting.isEmpty()) join(waiting.removeFirst());
            }
        }

        public final void signalAll() {
            checkHeld();
            synchronized (line) {
                while (!waiting.isEmpty()) join(waiting.removeFirst());
            }
        }

        private void checkHeld() {
            if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        }

        private boolean awaitWithin(long limit) throws InterruptedException {
            Waiter.checkInterrupt();
            if (awaitSignal(limit, true)) return true;
            Waiter.checkInterrupt();
            return false;
        }

        private boolean awaitSignal(long limit, boolean interruptible) {
            checkHeld();
            Waiter waiter = new Waiter(false);
            synchronized (line) { waiting.add(waiter); }
            int holds = getState();
            release(holds);
            long start = System.nanoTime();
            while (!waiter.inLine && waiter.park(start, limit) && !(interruptible && waiter.interrupted)) {}
            boolean signalled;
            synchronized (line) {
                signalled = waiter.inLine;
                if (!signalled && waiting.remove(waiter)) join(waiter);
            }
            awaitTurn(waiter, holds, Vm.FOR_EVER, false);
            return signalled;
        }
    }
}
