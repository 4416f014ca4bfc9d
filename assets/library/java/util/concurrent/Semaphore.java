package java.util.concurrent;

import java.io.Serializable;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

public class Semaphore implements Serializable {
    static final class Sync extends AbstractQueuedSynchronizer {
        final boolean fair;

        Sync(int permits, boolean fair) {
            setState(permits);
            this.fair = fair;
        }

        int permits() { return getState(); }
        protected int tryAcquireShared(int count) { return fair && hasQueuedPredecessors() || !take(count) ? -1 : 1; }

        boolean take(int count) {
            while (true) {
                int permits = getState();
                if (permits < count) return false;
                if (compareAndSetState(permits, permits - count)) return true;
            }
        }

        protected boolean tryReleaseShared(int count) {
            while (true) {
                int permits = getState();
                if (permits + count < permits) throw new Error("Maximum permit count exceeded");
                if (compareAndSetState(permits, permits + count)) return true;
            }
        }
    }

    private final Sync sync;

    public Semaphore(int permits) { this(permits, false); }
    public Semaphore(int permits, boolean fair) { sync = new Sync(permits, fair); }

    public void acquire() throws InterruptedException { acquire(1); }
    public void acquire(int count) throws InterruptedException { sync.acquireSharedInterruptibly(checked(count)); }
    public void acquireUninterruptibly() { acquireUninterruptibly(1); }
    public void acquireUninterruptibly(int count) { sync.acquireShared(checked(count)); }
    public boolean tryAcquire() { return tryAcquire(1); }
    public boolean tryAcquire(int count) { return sync.take(checked(count)); }
    public void release() { release(1); }
    public void release(int count) { sync.releaseShared(checked(count)); }
    public int availablePermits() { return sync.permits(); }
    public boolean isFair() { return sync.fair; }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final int getQueueLength() { return sync.getQueueLength(); }
    public String toString() { return super.toString() + "[Permits = " + sync.permits() + "]"; }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, timeout, unit);
    }

    public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(checked(count), unit.toNanos(timeout));
    }

    private static int checked(int count) {
        if (count < 0) throw new IllegalArgumentException();
        return count;
    }
}
