package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

public interface Condition {
    void await() throws InterruptedException;
    boolean await(long timeout, TimeUnit unit) throws InterruptedException;
    long awaitNanos(long nanos) throws InterruptedException;
    void awaitUninterruptibly();
    void signal();
    void signalAll();
}
