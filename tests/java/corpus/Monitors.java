// synchronized blocks and methods: reentry, release by exceptions, contention, and use without ownership.
public class Monitors {
    static long total;
    int count;

    static synchronized void addTotal(long v) { total += v; }

    synchronized int reenter(int depth) {
        if (depth == 0) throw new IllegalStateException("held " + Thread.holdsLock(this));
        synchronized (this) { return reenter(depth - 1) + 1; }
    }

    public static void main(String[] args) throws InterruptedException {
        Monitors m = new Monitors();
        try { m.reenter(5); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        System.out.println(Thread.holdsLock(m));
        try { m.notify(); } catch (IllegalMonitorStateException e) { System.out.println("notify needs the lock"); }
        try { m.wait(1); } catch (IllegalMonitorStateException e) { System.out.println("wait needs the lock"); }
        int hash = m.hashCode();
        Thread[] threads = new Thread[3];
        for (int t = 0; t < 3; t++) {
            threads[t] = new Thread(() -> {
                for (int i = 0; i < 300; i++) {
                    synchronized (m) {
                        int seen = m.count;
                        if (i % 100 == 0) Thread.yield();
                        m.count = seen + 1;
                    }
                    addTotal(i);
                    synchronized (Monitors.class) { total += 1L << 32; }
                }
            });
            threads[t].start();
        }
        for (Thread t : threads) t.join();
        synchronized (m) {
            System.gc();
            System.out.println(m.count + " " + total + " " + (hash == m.hashCode()) + " " + Thread.holdsLock(m));
        }
    }
}
