// Weak, soft and phantom references and their queues: what is cleared, what is kept, and enqueueing by hand.
import java.lang.ref.*;

public class WeakAndPhantom {
    static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
    static Object strong = "strong" + QUEUE.poll();

    static class Tagged extends WeakReference<Object> {
        final String tag;

        Tagged(Object o, String tag) { super(o, QUEUE); this.tag = tag; }
    }

    static Tagged weakCycle() {
        Object[] cycle = new Object[1];
        cycle[0] = new Object[] {cycle};
        return new Tagged(cycle, "cycle");
    }

    static Reference<Object> phantom() { return new PhantomReference<>(new int[10], QUEUE); }

    static Reference<?> next() throws InterruptedException {
        for (; ; ) {
            System.gc();
            Reference<?> r = QUEUE.remove(2);
            if (r != null) return r;
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Tagged kept = new Tagged(strong, "kept"), lost = weakCycle();
        System.out.println(((Tagged) next()).tag + " " + lost.get() + " " + kept.get());
        Reference<Object> phantom = phantom();
        System.out.println(phantom.get() + " " + (next() == phantom) + " " + QUEUE.poll());
        strong = null;
        System.out.println((next() == kept) + " " + kept.get() + " " + kept.enqueue());
        SoftReference<Object> soft = new SoftReference<>(args, QUEUE);
        System.gc();
        System.out.println((soft.get() == args) + " " + soft.enqueue() + " " + (QUEUE.poll() == soft) + soft.get());
        WeakReference<Object> cleared = new WeakReference<>(args);
        cleared.clear();
        System.out.println(cleared.get() + " " + args.length);
    }
}
