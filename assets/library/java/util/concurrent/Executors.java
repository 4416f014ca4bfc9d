package java.util.concurrent;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

public class Executors {
    private static final AtomicInteger POOLS = new AtomicInteger();

    private Executors() {}

    public static ExecutorService newSingleThreadExecutor() { return newFixedThreadPool(1); }
    public static ExecutorService newSingleThreadExecutor(ThreadFactory maker) { return newFixedThreadPool(1, maker); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newScheduledThreadPool(1); }

    public static ExecutorService newFixedThreadPool(int size) {
        return newFixedThreadPool(size, defaultThreadFactory());
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory maker) {
        return new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), maker);
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory maker) {
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new SynchronousQueue<>(), maker);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size) {
        return new ScheduledThreadPoolExecutor(size);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory maker) {
        return new ScheduledThreadPoolExecutor(size, maker);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory maker) {
        return newScheduledThreadPool(1, maker);
    }

    public static ThreadFactory defaultThreadFactory() {
        int pool = POOLS.incrementAndGet();
        AtomicInteger threads = new AtomicInteger();
        return new ThreadFactory() {
            public Thread newThread(Runnable work) {
                Thread thread = new Thread(work, "pool-" + pool + "-thread-" + threads.incrementAndGet());
                thread.setDaemon(false);
                thread.setPriority(Thread.NORM_PRIORITY);
                return thread;
            }
        };
    }

    public static Callable<Object> callable(Runnable task) { return callable(task, null); }

    public static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return new Callable<T>() {
            public T call() {
                task.run();
                return result;
            }
        };
    }
}
