package stillpoint;

/**
 * The life of a thread, and its ways of blocking.
 *
 * <p>To wake a thread, set a flag and then alert it. To block, clear the alert, test the flags, and only then call the
 * VM. However these steps interleave, the thread either sees the flag or gets the alert.
 */
public final class Mutator {
    /** About 36 years in nanoseconds: short enough that a deadline cannot overflow. */
    static final long LONGEST_WAIT = 1L << 60;
    private static final int NEW = 0, ALIVE = 1, TERMINATED = 2;

    private static int othersAlive;
    static volatile boolean mainHasEnded;

    private volatile int stage;
    private volatile int place = -1;
    volatile boolean interrupted, parking, permit;
    /** The thread's ThreadLocal values, which only java.lang understands. */
    public Object locals;

    /** The root slot of this thread's Thread object. It is empty until main or the finalizer asks for one. */
    public static int threadSlot() { return (int) Vm.aboutRun(Vm.THREAD_SLOT, 0); }
    public static int currentPlace() { return (int) Vm.aboutRun(Vm.PLACE, 0); }
    public static synchronized int countAlive() { return othersAlive + (mainHasEnded ? 0 : 1); }
    static synchronized void count(int change) { othersAlive += change; }

    public boolean isNew() { return stage == NEW; }
    public boolean isAlive() { return stage == ALIVE; }
    public boolean isInterrupted() { return interrupted; }

    /** One of the answers of Vm.stateOf. It means nothing unless the thread is still alive afterwards. */
    public int activity() {
        int where = place;
        return where < 0 ? Vm.RUNNING : Vm.stateOf(where);
    }

    public void start(Thread thread, String name, boolean daemon) {
        char[] characters = name.toCharArray();
        count(1);
        stage = ALIVE;
        if (Vm.start(thread, characters, daemon) >= 0) return;
        stage = NEW;
        count(-1);
        throw new OutOfMemoryError(
                "unable to create native thread: possibly out of memory or process/resource limits reached");
    }

    /** Called by the thread itself, before it can block. */
    public void attach() {
        place = currentPlace();
        stage = ALIVE;
    }

    synchronized void detach() {
        stage = TERMINATED;
        place = -1;
        locals = null;
    }

    void alert() {
        int where = place;
        if (where >= 0) Vm.alert(where);
    }

    public synchronized void interrupt() {
        interrupted = true;
        alert();
    }

    /** Clears this thread's interrupt, and returns whether it had one. */
    public static boolean takeInterrupt() {
        Thread thread = (Thread) Vm.root(threadSlot());
        if (thread == null || !thread.mutator.interrupted) return false;
        // The lock waits for the interrupter's alert, which could otherwise end some later wait.
        synchronized (thread.mutator) {
            thread.mutator.interrupted = false;
        }
        return true;
    }

    public static long toNanos(long millis, int nanos) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos > 999_999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        return millis >= LONGEST_WAIT / 1_000_000 ? LONGEST_WAIT : millis * 1_000_000 + nanos;
    }

    public static void sleep(long nanos) throws InterruptedException {
        if (nanos == 0) Vm.yield();
        long deadline = Vm.aboutRun(Vm.NANO_TIME, 0) + nanos;
        for (long left = nanos; ; left = deadline - Vm.aboutRun(Vm.NANO_TIME, 0)) {
            Vm.clearAlert();
            if (takeInterrupt()) throw new InterruptedException("sleep interrupted");
            if (left <= 0) return;
            Vm.sleep(left);
        }
    }

    /** Object.wait, where no time at all means no limit. */
    public static void await(Object object, long nanos) throws InterruptedException {
        if (!Vm.holdsLock(object)) Checks.illegalMonitor();
        Vm.clearAlert();
        if (takeInterrupt()) throw new InterruptedException();
        // A thread that was notified keeps its interrupt for later. Throwing would lose the notification.
        boolean notified = Vm.await(object, nanos == 0 ? Vm.FOR_EVER : nanos);
        if (!notified && takeInterrupt()) throw new InterruptedException();
    }
}
