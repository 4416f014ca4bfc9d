// Threads that need a class wait while another initialises it, and see the finished statics.
public class InitBetweenThreads {
    static volatile boolean started;
    static int runs;

    static class Slow {
        static long value = 1;
        static final int[] TABLE;
        static {
            runs++;
            started = true;
            try { Thread.sleep(4); } catch (InterruptedException e) { throw new Error(e); }
            TABLE = new int[] {10, 20, 30, 40};
            value = 1L << 40;
            System.out.println("initialised by " + Thread.currentThread().getName());
        }

        static long read(int i) { return value + TABLE[i]; }
    }

    public static void main(String[] args) throws InterruptedException {
        long[] seen = new long[4];
        Thread[] threads = new Thread[4];
        for (int i = 0; i < 4; i++) {
            int id = i;
            threads[i] = new Thread(() -> seen[id] = id % 2 == 0 ? Slow.read(id) : Slow.value, "reader-" + i);
            threads[i].start();
            while (!started) Thread.sleep(1);
        }
        for (Thread t : threads) t.join();
        for (long v : seen) System.out.println(v);
        System.out.println("runs " + runs);
    }
}
