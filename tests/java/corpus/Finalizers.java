// finalize runs once, can resurrect its object with all it refers to, and may throw; weak references clear first.
import java.lang.ref.*;

public class Finalizers {
    static volatile Finalizers saved;
    static volatile int runs;
    static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
    static Reference<Object> weak, phantom;
    final long[] luggage = {1L << 40, 7};

    @SuppressWarnings({"deprecation", "removal"})
    @Override protected void finalize() {
        runs++;
        saved = this;
        throw new IllegalStateException("ignored");
    }

    static void abandon() {
        Object o = new Finalizers();
        weak = new WeakReference<>(o);
        phantom = new PhantomReference<>(o, QUEUE);
    }

    static boolean isSaved() { return saved != null; }

    static void report() {
        System.out.println("saved " + saved.luggage[0] + " " + runs + " " + weak.get() + " " + QUEUE.poll());
    }

    public static void main(String[] args) throws InterruptedException {
        abandon();
        while (!isSaved()) {
            System.gc();
            Thread.sleep(2);
        }
        System.gc();
        report();
        saved = null;
        do System.gc(); while (QUEUE.remove(2) == null);
        System.out.println("gone " + runs + " " + isSaved());
    }
}
