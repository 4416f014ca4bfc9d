package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;

public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    /** The state is the writer's holds, or else READING. A monitor guards the readers. */
    static final class Sync extends OwnedSynchronizer {
        private static final int READING = -1;

        /** Each thread, once for each of its holds. */
        private final List<Thread> readers = new ArrayList<>();

        Sync(boolean fair) { super(fair); }

        synchronized int readHolds() { return readers.size(); }
        synchronized int ownReadHolds() { return Collections.frequency(readers, Thread.currentThread()); }

        synchronized boolean bargeShared() {
            if (!isHeldExclusively() && getState() != READING && !compareAndSetState(0, READING)) return false;
            return readers.add(Thread.currentThread());
        }

        /** A new reader lets a waiting writer go first, or the writer might never get in. */
        protected int tryAcquireShared(int unused) {
            Waiter front = first;
            boolean defers = front != null && front.thread != Thread.currentThread() && (fair || !front.shared);
            if (defers && !isHeldExclusively() && ownReadHolds() == 0) return -1;
            return bargeShared() ? 1 : -1;
        }

        protected synchronized boolean tryReleaseShared(int unused) {
            if (!readers.remove(Thread.currentThread())) {
                throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
            }
            return readers.isEmpty() && compareAndSetState(READING, 0);
        }

        /** A writer that also holds the read lock stays on as a reader. */
        synchronized void vacate() { setState(readers.isEmpty() ? 0 : READING); }
    }

    public static class ReadLock implements Lock, Serializable {
        private final Sync sync;

        protected ReadLock(ReentrantReadWriteLock lock) { sync = lock.sync; }

        public void lock() { sync.acquireShared(1); }
        public void lockInterruptibly() throws InterruptedException { sync.acquireSharedInterruptibly(1); }
        public boolean tryLock() { return sync.bargeShared(); }
        public void unlock() { sync.releaseShared(1); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return sync.tryAcquireSharedNanos(1, unit.toNanos(timeout));
        }
    }

    public static class WriteLock extends ExclusiveLock implements Lock, Serializable {
        protected WriteLock(ReentrantReadWriteLock lock) { super(lock.sync); }
    }

    final Sync sync;
    private final ReadLock readLock;
    private final WriteLock writeLock;

    public ReentrantReadWriteLock() { this(false); }

    public ReentrantReadWriteLock(boolean fair) {
        sync = new Sync(fair);
        readLock = new ReadLock(this);
        writeLock = new WriteLock(this);
    }

    public ReadLock readLock() { return readLock; }
    public WriteLock writeLock() { return writeLock; }
    public int getReadLockCount() { return sync.readHolds(); }
    public int getReadHoldCount() { return sync.ownReadHolds(); }
    public int getWriteHoldCount() { return sync.holdCount(); }
    public boolean isWriteLocked() { return sync.getState() > 0; }
    public boolean isWriteLockedByCurrentThread() { return sync.isHeldExclusively(); }
    public final int getQueueLength() { return sync.getQueueLength(); }
}
