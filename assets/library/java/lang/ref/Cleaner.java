package java.lang.ref;

import java.util.Objects;

/** A daemon thread that runs an action once its object is phantom reachable. It ends when its cleaner is gone. */
public final class Cleaner {
    public interface Cleanable {
        void clean();
    }

    private static int made;

    private final Worker worker = new Worker();

    private Cleaner() {}

    public static Cleaner create() {
        Cleaner cleaner = new Cleaner();
        // This entry keeps the thread going for as long as anyone could register another.
        new Entry(cleaner, cleaner.worker, null);
        Thread thread = new Thread(cleaner.worker, "Cleaner-" + nextNumber());
        thread.setDaemon(true);
        thread.start();
        return cleaner;
    }

    private static synchronized int nextNumber() { return made++; }

    public Cleanable register(Object object, Runnable action) {
        Objects.requireNonNull(object, "obj");
        Entry entry = new Entry(object, worker, Objects.requireNonNull(action, "action"));
        Reference.reachabilityFence(object);
        Reference.reachabilityFence(this);
        return entry;
    }

    static final class Worker implements Runnable {
        final ReferenceQueue<Object> queue = new ReferenceQueue<>();
        /** A reference that is itself unreachable is never enqueued, so this list holds those still pending. */
        volatile Entry first;

        public void run() {
            while (first != null) {
                try {
                    Entry entry = (Entry) queue.remove(1000);
                    if (entry != null) entry.clean();
                } catch (Throwable ignored) {
                    // One action's failure must not stop the others.
                }
            }
        }
    }

    static final class Entry extends PhantomReference<Object> implements Cleanable {
        private final Worker worker;
        private final Runnable action;
        private Entry previous, next;

        Entry(Object object, Worker worker, Runnable action) {
            super(object, worker.queue);
            this.worker = worker;
            this.action = action;
            synchronized (worker) {
                next = worker.first;
                if (next != null) next.previous = this;
                worker.first = this;
            }
        }

        public void clean() {
            synchronized (worker) {
                if (previous == null && worker.first != this) return;
                if (previous == null) worker.first = next;
                else previous.next = next;
                if (next != null) next.previous = previous;
                previous = next = null;
            }
            clear();
            if (action != null) action.run();
        }
    }
}
