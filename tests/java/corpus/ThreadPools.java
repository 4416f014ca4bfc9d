// Thread pools and futures: results, failures, timeouts, cancellation and shutting down.
import java.util.*;
import java.util.concurrent.*;

public class ThreadPools {
    static long triangle(int n) { return n == 0 ? 0 : n + triangle(n - 1); }

    public static void main(String[] args) throws Exception {
        ExecutorService pool = Executors.newFixedThreadPool(3);
        List<Callable<Long>> tasks = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            int n = i * 7;
            tasks.add(() -> triangle(n));
        }
        for (Future<Long> f : pool.invokeAll(tasks)) System.out.println(f.isDone() + " " + f.get());
        try {
            pool.submit(() -> 1 / args.length).get();
        } catch (ExecutionException e) {
            System.out.println(e.getMessage() + " | " + e.getCause());
        }
        Future<String> stuck = pool.submit(() -> { new CountDownLatch(1).await(); return "never"; });
        try { stuck.get(2, TimeUnit.MILLISECONDS); } catch (TimeoutException e) { System.out.println("timed out"); }
        System.out.println(stuck.cancel(true) + " " + stuck.isCancelled());
        try { stuck.get(); } catch (CancellationException e) { System.out.println("cancelled"); }
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.HOURS) + " " + pool.isTerminated());
        try { pool.execute(() -> { }); } catch (RejectedExecutionException e) { System.out.println("rejected"); }
        ExecutorService single = Executors.newSingleThreadExecutor();
        for (String job : List.of("a", "b", "c")) {
            single.execute(() -> System.out.println(job + " on " + Thread.currentThread().getName()));
        }
        single.shutdown();
    }
}
