import java.util.concurrent.atomic.AtomicInteger;

// One thread counts, and another asks for a collection. Argument: how far to count.
public class AtomicLoop {
    static final AtomicInteger counter = new AtomicInteger();

    static void count(int times) {
        for (int i = 0; i < times; i++) {
            counter.getAndAdd(1);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int times = Integer.parseInt(args[0]);
        new Thread(() -> count(times), "worker").start();
        while (counter.get() < times / 4) Thread.yield();
        System.gc();
        System.out.println(counter.get() < times ? "the worker was stopped" : "the worker finished first");
    }
}
