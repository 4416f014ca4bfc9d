package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

public abstract class AbstractExecutorService implements ExecutorService {
    protected <T> RunnableFuture<T> newTaskFor(Callable<T> task) { return new FutureTask<>(task); }
    protected <T> RunnableFuture<T> newTaskFor(Runnable task, T result) { return new FutureTask<>(task, result); }

    public <T> Future<T> submit(Callable<T> task) { return start(newTaskFor(task)); }
    public <T> Future<T> submit(Runnable task, T result) { return start(newTaskFor(task, result)); }
    public Future<?> submit(Runnable task) { return start(newTaskFor(task, null)); }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        List<Future<T>> futures = new ArrayList<>(tasks.size());
        try {
            for (Callable<T> task : tasks) futures.add(start(newTaskFor(task)));
            for (Future<T> future : futures) {
                try {
                    future.get();
                } catch (ExecutionException | CancellationException keptInTheFuture) {}
            }
            return futures;
        } finally {
            for (Future<T> future : futures) future.cancel(true);
        }
    }

    private <T> Future<T> start(RunnableFuture<T> task) {
        execute(task);
        return task;
    }
}
