package java.util.concurrent.locks;

import java.io.Serializable;

public class ReentrantLock extends ExclusiveLock implements Lock, Serializable {
    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean fair) { super(new OwnedSynchronizer(fair)); }

    public boolean isLocked() { return sync.getState() != 0; }
    public final boolean isFair() { return sync.fair; }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final int getQueueLength() { return sync.getQueueLength(); }

    public String toString() {
        Thread owner = sync.getExclusiveOwnerThread();
        return super.toString() + (owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]");
    }
}
