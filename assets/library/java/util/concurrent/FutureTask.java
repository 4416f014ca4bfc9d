package java.util.concurrent;

import java.util.Objects;

public class FutureTask<V> implements RunnableFuture<V> {
    private static final int PENDING = 0, RETURNED = 1, FAILED = 2, CANCELLED = 3;

    /** Its monitor guards the other fields. */
    private final CountDownLatch finished = new CountDownLatch(1);
    private volatile int state;
    private Callable<V> work;
    private Thread runner;
    private Object outcome;

    public FutureTask(Callable<V> work) { this.work = Objects.requireNonNull(work); }
    public FutureTask(Runnable work, V result) { this(Executors.callable(work, result)); }

    public boolean isDone() { return state != PENDING; }
    public boolean isCancelled() { return state == CANCELLED; }
    public boolean cancel(boolean interrupt) { return finish(CANCELLED, null, interrupt); }
    public void run() { attempt(false); }
    protected boolean runAndReset() { return attempt(true); }
    protected void set(V value) { finish(RETURNED, value, false); }
    protected void setException(Throwable failure) { finish(FAILED, failure, false); }
    protected void done() {}

    public V get() throws InterruptedException, ExecutionException {
        if (!isDone()) finished.await();
        return report();
    }

    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        if (!isDone() && !finished.await(timeout, unit)) throw new TimeoutException();
        return report();
    }

    private V report() throws ExecutionException {
        if (state == CANCELLED) throw new CancellationException();
        if (state == FAILED) throw new ExecutionException((Throwable) outcome);
        return (V) outcome;
    }

    private boolean attempt(boolean repeats) {
        Callable<V> claimed;
        synchronized (finished) {
            if (isDone() || runner != null) return false;
            runner = Thread.currentThread();
            claimed = work;
        }
        try {
            V value = claimed.call();
            if (!repeats) set(value);
        } catch (Throwable failure) {
            setException(failure);
        } finally {
            synchronized (finished) { runner = null; }
        }
        return !isDone();
    }

    private boolean finish(int how, Object result, boolean interrupt) {
        synchronized (finished) {
            if (isDone()) return false;
            outcome = result;
            state = how;
            // A future often outlives its work, and would keep all that the work refers to.
            work = null;
            if (interrupt && runner != null) runner.interrupt();
        }
        finished.countDown();
        done();
        return true;
    }
}
