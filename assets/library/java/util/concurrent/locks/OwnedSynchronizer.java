package java.util.concurrent.locks;

/** The state is how many times the owner holds it. */
class OwnedSynchronizer extends AbstractQueuedSynchronizer {
    final boolean fair;

    OwnedSynchronizer(boolean fair) { this.fair = fair; }

    /** Takes no notice of the line. */
    final boolean barge(int holds) {
        if (isHeldExclusively()) {
            setState(getState() + holds);
        } else {
            if (!compareAndSetState(0, holds)) return false;
            setExclusiveOwnerThread(Thread.currentThread());
        }
        return true;
    }

    protected final boolean tryAcquire(int holds) {
        return !(fair && hasQueuedPredecessors() && !isHeldExclusively()) && barge(holds);
    }

    protected final boolean tryRelease(int holds) {
        if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        int left = getState() - holds;
        if (left > 0) {
            setState(left);
            return false;
        }
        setExclusiveOwnerThread(null);
        vacate();
        return true;
    }

    void vacate() { setState(0); }

    protected final boolean isHeldExclusively() { return getExclusiveOwnerThread() == Thread.currentThread(); }
    final int holdCount() { return isHeldExclusively() ? getState() : 0; }
}
