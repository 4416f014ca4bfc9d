package java.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A task goes to a new core thread, or else to the queue, or else to an extra thread, or else it is rejected. */
public class ThreadPoolExecutor extends AbstractExecutorService {
    private static final int RUNNING = 0, DRAINING = 1, STOPPING = 2, ENDED = 3;

    private final BlockingQueue<Runnable> queue;
    private final CountDownLatch termination = new CountDownLatch(1);
    /** Its monitor guards the workers, and every change of state. */
    private final List<Worker> workers = new ArrayList<>();
    private final long keepAliveNanos;
    private volatile int state, coreSize, maximumSize, largestSize, active;
    private volatile long completed;
    private volatile boolean coreTimesOut;
    private volatile ThreadFactory factory;
    private volatile RejectedExecutionHandler handler;

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory, RejectedExecutionHandler handler) {
        if (keepAlive < 0) throw new IllegalArgumentException();
        resize(core, maximum);
        keepAliveNanos = unit.toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue);
        this.factory = Objects.requireNonNull(factory);
        this.handler = Objects.requireNonNull(handler);
    }

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (!hire(task, coreSize) && !enqueue(task) && !hire(task, maximumSize)) handler.rejectedExecution(task, this);
    }

    public void shutdown() { advance(DRAINING); }
    public boolean isShutdown() { return state != RUNNING; }
    public boolean isTerminated() { return termination.getCount() == 0; }

    public List<Runnable> shutdownNow() {
        List<Runnable> unstarted = new ArrayList<>();
        advance(STOPPING);
        queue.drainTo(unstarted);
        for (Runnable notDue : queue) {
            if (queue.remove(notDue)) unstarted.add(notDue);
        }
        return unstarted;
    }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return isTerminated() || termination.await(timeout, unit);
    }

    public boolean remove(Runnable task) {
        boolean removed = queue.remove(task);
        windDown();
        return removed;
    }

    public BlockingQueue<Runnable> getQueue() { return queue; }
    public int getPoolSize() { synchronized (workers) { return workers.size(); } }
    public int getCorePoolSize() { return coreSize; }
    public int getMaximumPoolSize() { return maximumSize; }
    public int getLargestPoolSize() { return largestSize; }
    public int getActiveCount() { return active; }
    public long getCompletedTaskCount() { return completed; }
    public long getTaskCount() { return completed + active + queue.size(); }
    public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAliveNanos, TimeUnit.NANOSECONDS); }
    public ThreadFactory getThreadFactory() { return factory; }
    public void setThreadFactory(ThreadFactory fresh) { factory = Objects.requireNonNull(fresh); }
    public void setRejectedExecutionHandler(RejectedExecutionHandler fresh) { handler = Objects.requireNonNull(fresh); }
    public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }
    public void setMaximumPoolSize(int maximum) { resize(coreSize, maximum); }
    public boolean prestartCoreThread() { return hire(null, coreSize); }

    public void setCorePoolSize(int core) {
        resize(core, maximumSize);
        for (int waiting = queue.size(); waiting > 0 && hire(null, core); ) waiting--;
    }

    public int prestartAllCoreThreads() {
        int count = 0;
        while (prestartCoreThread()) count++;
        return count;
    }

    public void allowCoreThreadTimeOut(boolean allowed) {
        if (allowed && keepAliveNanos == 0) {
            throw new IllegalArgumentException("Core threads must have nonzero keep alive times");
        }
        coreTimesOut = allowed;
        rouseWorkers();
    }

    public String toString() {
        return super.toString() + "[" + (isTerminated() ? "Terminated" : isShutdown() ? "Shutting down" : "Running")
                + ", pool size = " + getPoolSize() + ", active threads = " + active + ", queued tasks = " + queue.size()
                + ", completed tasks = " + completed + "]";
    }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable failure) {}
    protected void terminated() {}

    private void resize(int core, int maximum) {
        if (core < 0 || maximum <= 0 || maximum < core) throw new IllegalArgumentException();
        coreSize = core;
        maximumSize = maximum;
        rouseWorkers();
    }

    final boolean enqueue(Runnable task) {
        if (isShutdown() || !queue.offer(task) || isShutdown() && remove(task)) return false;
        hire(null, 1);
        return true;
    }

    private boolean hire(Runnable firstTask, int limit) {
        synchronized (workers) {
            if (workers.size() >= limit || (firstTask == null ? outOfWork() : isShutdown())) return false;
            Worker worker = new Worker(firstTask);
            if (worker.thread == null) return false;
            worker.thread.start();
            workers.add(worker);
            if (firstTask != null) worker.setBusy(true);
            largestSize = Math.max(largestSize, workers.size());
            return true;
        }
    }

    private boolean outOfWork() { return state >= STOPPING || state == DRAINING && queue.isEmpty(); }

    private void advance(int target) {
        synchronized (workers) {
            state = Math.max(state, target);
            rouseWorkers();
            windDown();
        }
    }

    /** Makes idle workers look at the pool again. Only stopping disturbs busy ones. */
    private void rouseWorkers() {
        synchronized (workers) {
            for (Worker worker : workers) {
                if (!worker.busy || state == STOPPING) worker.thread.interrupt();
            }
        }
    }

    private void windDown() {
        synchronized (workers) {
            if (state == ENDED || !outOfWork()) return;
            if (state == DRAINING) rouseWorkers();
            if (!workers.isEmpty()) return;
            state = ENDED;
            try { terminated(); } finally { termination.countDown(); }
        }
    }

    final class Worker implements Runnable {
        Runnable task;
        final Thread thread;
        boolean busy;

        Worker(Runnable firstTask) {
            task = firstTask;
            thread = factory.newThread(this);
        }

        public void run() {
            try {
                while (task != null || awaitTask()) runTask();
            } finally {
                synchronized (workers) {
                    // A worker that is still on the list was killed by its task, and gets a successor.
                    if (workers.remove(this)) hire(null, maximumSize);
                    windDown();
                }
            }
        }

        void setBusy(boolean fresh) {
            if (busy != fresh) active += fresh ? 1 : -1;
            busy = fresh;
        }

        private void runTask() {
            synchronized (workers) {
                setBusy(true);
                // An interrupt that was meant to end the wait for a task must not reach the task.
                if (state < STOPPING) Thread.interrupted();
                else thread.interrupt();
            }
            Throwable failure = null;
            try {
                beforeExecute(thread, task);
                task.run();
            } catch (RuntimeException | Error thrown) {
                failure = thrown;
                throw thrown;
            } finally {
                finishTask(failure);
            }
        }

        private void finishTask(Throwable failure) {
            try {
                afterExecute(task, failure);
            } finally {
                task = null;
                synchronized (workers) {
                    setBusy(false);
                    completed++;
                }
            }
        }

        /** Returns false once it has left the pool instead. */
        private boolean awaitTask() {
            for (boolean timedOut = false; task == null; ) {
                boolean spare;
                synchronized (workers) {
                    spare = coreTimesOut || workers.size() > coreSize;
                    boolean unwanted = spare && timedOut || workers.size() > maximumSize;
                    if (outOfWork() || unwanted && (workers.size() > 1 || queue.isEmpty())) {
                        workers.remove(this);
                        return false;
                    }
                }
                try {
                    task = spare ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
                    timedOut = true;
                } catch (InterruptedException roused) {
                    timedOut = false;
                }
            }
            return true;
        }
    }

    public static class AbortPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }
}
