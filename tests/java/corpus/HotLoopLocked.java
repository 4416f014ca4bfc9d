// A hot loop replaced on the stack while three monitors are held, then left by an exception.
public class HotLoopLocked {
    long total;

    synchronized void spin(Object outer, double step) {
        double level = 0;
        synchronized (outer) {
            int[] inner = {0};
            synchronized (inner) {
                for (long i = 0; ; i++) {
                    total += i;
                    level += step;
                    if ((i & 2047) == 0) {
                        System.out.println(total + " " + level + " " + inner[0]++ + " " + Thread.holdsLock(inner));
                    }
                    if (i == 7000) throw new IllegalStateException(level + " " + Thread.holdsLock(outer));
                }
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        HotLoopLocked self = new HotLoopLocked();
        Object outer = new Object();
        try { self.spin(outer, 0.25); } catch (IllegalStateException e) { System.out.println(e.getMessage()); }
        System.out.println(Thread.holdsLock(self) + " " + Thread.holdsLock(outer));
        Thread other = new Thread(() -> {
            synchronized (self) { synchronized (outer) { System.out.println("free again " + self.total); } }
        });
        other.start();
        other.join();
    }
}
