package java.util.concurrent.locks;

import java.io.Serializable;

public abstract class AbstractOwnableSynchronizer implements Serializable {
    private Thread owner;

    protected AbstractOwnableSynchronizer() {}

    protected final Thread getExclusiveOwnerThread() { return owner; }
    protected final void setExclusiveOwnerThread(Thread thread) { owner = thread; }
}
