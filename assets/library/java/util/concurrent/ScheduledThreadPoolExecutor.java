package java.util.concurrent;

import java.util.concurrent.atomic.AtomicLong;

public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    /** Over seventy years. It keeps sums of times from overflowing. */
    private static final long LONGEST_DELAY = Long.MAX_VALUE / 4;

    private final AtomicLong submissions = new AtomicLong();

    public ScheduledThreadPoolExecutor(int threads) { this(threads, Executors.defaultThreadFactory()); }

    public ScheduledThreadPoolExecutor(int threads, ThreadFactory factory) {
        super(threads, Integer.MAX_VALUE, 10, TimeUnit.MILLISECONDS, (BlockingQueue) new DelayQueue<>(), factory);
    }

    public void execute(Runnable task) { submit(task); }
    public Future<?> submit(Runnable task) { return submit(task, null); }
    public <T> Future<T> submit(Runnable task, T result) { return submit(Executors.callable(task, result)); }
    public <T> Future<T> submit(Callable<T> task) { return schedule(task, 0, TimeUnit.NANOSECONDS); }

    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
        return schedule(Executors.callable(task), delay, unit);
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
        return admit(new Timed<>(task, nanos(delay, unit), 0, false));
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) {
        return repeat(task, delay, period, unit, true);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) {
        return repeat(task, delay, pause, unit, false);
    }

    /** Tasks that run once keep their appointments. */
    public void shutdown() {
        super.shutdown();
        for (Runnable queued : getQueue()) {
            Timed<?> task = (Timed<?>) queued;
            if ((task.period > 0 || task.isCancelled()) && remove(task)) task.cancel(false);
        }
    }

    private ScheduledFuture<?> repeat(Runnable task, long delay, long period, TimeUnit unit, boolean fixedRate) {
        if (period <= 0) throw new IllegalArgumentException();
        return admit(new Timed<>(Executors.callable(task), nanos(delay, unit), nanos(period, unit), fixedRate));
    }

    private <V> Timed<V> admit(Timed<V> task) {
        if (!enqueueAndStaff(task)) getRejectedExecutionHandler().rejectedExecution(task, this);
        return task;
    }

    private boolean enqueueAndStaff(Timed<?> task) {
        prestartCoreThread();
        return enqueue(task);
    }

    private static long nanos(long time, TimeUnit unit) { return Math.min(Patience.of(time, unit), LONGEST_DELAY); }

    final class Timed<V> extends FutureTask<V> implements ScheduledFuture<V> {
        final long period;
        private final boolean fixedRate;
        private final long serial = submissions.getAndIncrement();
        private volatile long due;

        Timed(Callable<V> work, long delay, long period, boolean fixedRate) {
            super(work);
            due = System.nanoTime() + delay;
            this.period = period;
            this.fixedRate = fixedRate;
        }

        public long getDelay(TimeUnit unit) { return unit.convert(due - System.nanoTime(), TimeUnit.NANOSECONDS); }

        public int compareTo(Delayed other) {
            if (!(other instanceof Timed)) {
                return Long.compare(getDelay(TimeUnit.NANOSECONDS), other.getDelay(TimeUnit.NANOSECONDS));
            }
            Timed<?> rival = (Timed<?>) other;
            return Long.signum(due != rival.due ? due - rival.due : serial - rival.serial);
        }

        public void run() {
            if (period == 0) {
                super.run();
            } else if (runAndReset()) {
                due = (fixedRate ? due : System.nanoTime()) + period;
                if (!enqueueAndStaff(this)) cancel(false);
            }
        }
    }
}
