package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

/** What a ReentrantLock and a write lock have in common. */
abstract class ExclusiveLock implements Lock {
    final OwnedSynchronizer sync;

    ExclusiveLock(OwnedSynchronizer sync) { this.sync = sync; }

    public void lock() { sync.acquire(1); }
    public void lockInterruptibly() throws InterruptedException { sync.acquireInterruptibly(1); }
    public boolean tryLock() { return sync.barge(1); }
    public void unlock() { sync.release(1); }
    public Condition newCondition() { return sync.new ConditionObject(); }
    public boolean isHeldByCurrentThread() { return sync.isHeldExclusively(); }
    public int getHoldCount() { return sync.holdCount(); }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireNanos(1, unit.toNanos(timeout));
    }
}
