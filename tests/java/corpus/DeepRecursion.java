// StackOverflowError is caught more than once, runs finally blocks, releases monitors and spares the caller's locals.
public class DeepRecursion {
    static final Object LOCK = new Object();
    static int entered, left;

    static long plain(long a, double b, Object c) { return plain(a + 1, b, c) + a; }

    static void guarded() {
        entered++;
        try {
            synchronized (LOCK) { guarded(); }
        } finally {
            left++;
        }
    }

    static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }

    public static void main(String[] args) {
        long kept = 1L << 50;
        for (int round = 0; round < 2; round++) {
            String name = "round " + round;
            try {
                kept = plain(kept, 0.5, name);
            } catch (StackOverflowError e) {
                System.out.println(name + " " + e + " " + kept++);
            }
        }
        try {
            guarded();
        } catch (StackOverflowError e) {
            System.out.println((entered == left) + " " + (entered > 100) + " " + Thread.holdsLock(LOCK));
        }
        System.out.println(sum(100));
    }
}
