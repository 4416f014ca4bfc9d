// Two threads in hot counted loops round atomic and Math intrinsics, while a third asks for collections.
import java.util.concurrent.atomic.AtomicInteger;

public class HotAtomics {
    static final AtomicInteger COUNT = new AtomicInteger();

    static void work(long[] result, int rounds) {
        long best = 0;
        for (int i = 0; i < rounds; i++) {
            COUNT.getAndAdd(3);
            best = Math.max(best, i * 7919L & 0xFFFFF);
        }
        result[0] = best;
    }

    public static void main(String[] args) throws InterruptedException {
        long[] first = new long[1], second = new long[1];
        Thread a = new Thread(() -> work(first, 6200)), b = new Thread(() -> work(second, 600));
        a.start();
        b.start();
        for (int i = 0; i < 3; i++) System.gc();
        a.join();
        b.join();
        System.out.println(COUNT.get() + " " + first[0] + " " + second[0]);
    }
}
