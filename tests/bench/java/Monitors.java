// Four threads that contend for one monitor.
public class Monitors {
    static long count;

    static synchronized void increment() { count++; }

    public static void main(String[] args) throws InterruptedException {
        int each = Integer.parseInt(args[0]);
        Thread[] threads = new Thread[4];
        for (int t = 0; t < threads.length; t++) {
            threads[t] = new Thread(() -> { for (int i = 0; i < each; i++) increment(); });
            threads[t].start();
        }
        for (Thread thread : threads) thread.join();
        System.out.println(count);
    }
}
