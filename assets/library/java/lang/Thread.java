package java.lang;

import java.util.Objects;
import stillpoint.Mutator;
import stillpoint.Vm;

/** A platform thread. Its priority is only remembered, and there are no thread groups. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;
    private static final int MAIN_ID = 1, FINALIZER_ID = 2;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    private static int made, unnamed;
    private static volatile UncaughtExceptionHandler defaultHandler;

    public final Mutator mutator = new Mutator();
    private final long id;
    private volatile String name;
    private volatile UncaughtExceptionHandler handler;
    private Runnable task;
    private boolean daemon;
    private int priority;

    public Thread() { this(null, nextName()); }
    public Thread(Runnable task) { this(task, nextName()); }
    public Thread(String name) { this(null, name); }

    public Thread(Runnable task, String name) {
        Thread parent = currentThread();
        this.name = Objects.requireNonNull(name, "'name' is null");
        this.task = task;
        id = nextId();
        daemon = parent.daemon;
        priority = parent.priority;
        if (parent.mutator.locals != null) mutator.locals = ((ThreadLocal.Table) parent.mutator.locals).forChild();
    }

    /** For the two threads that the VM starts by itself. */
    private Thread(boolean isMain) {
        id = isMain ? MAIN_ID : FINALIZER_ID;
        name = isMain ? "main" : "Finalizer";
        daemon = !isMain;
        priority = isMain ? NORM_PRIORITY : 8;
        mutator.attach();
    }

    private static synchronized String nextName() { return "Thread-".concat(String.valueOf(unnamed++)); }
    private static synchronized long nextId() { return FINALIZER_ID + ++made; }

    public static Thread currentThread() {
        Object thread = Vm.root(Mutator.threadSlot());
        return (Thread) (thread != null ? thread : adopt());
    }

    private static Object adopt() {
        return Vm.claimRoot(Mutator.threadSlot(), new Thread(Mutator.currentPlace() == 0));
    }

    public static void yield() { Vm.yield(); }
    public static void onSpinWait() {}
    public static void sleep(long millis) throws InterruptedException { Mutator.sleep(Mutator.toNanos(millis, 0)); }
    public static boolean interrupted() { return Mutator.takeInterrupt(); }
    public static boolean holdsLock(Object object) { return Vm.holdsLock(Objects.requireNonNull(object)); }
    public static int activeCount() { return Mutator.countAlive(); }
    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        Mutator.sleep(Mutator.toNanos(millis, nanos));
    }

    public synchronized void start() {
        if (!mutator.isNew()) throw new IllegalThreadStateException();
        mutator.start(this, name, daemon);
    }

    public void run() {
        if (task != null) task.run();
    }

    /** A thread that has ended no longer keeps its task alive. */
    public final void forget(Vm internal) {
        task = null;
        handler = null;
    }

    public final void join() throws InterruptedException { join(0, 0); }
    public final void join(long millis) throws InterruptedException { join(millis, 0); }

    public final synchronized void join(long millis, int nanos) throws InterruptedException {
        long limit = Mutator.toNanos(millis, nanos), deadline = Vm.aboutRun(Vm.NANO_TIME, 0) + limit;
        for (long left = limit; isAlive(); ) {
            Mutator.await(this, left);
            if (limit != 0 && (left = deadline - Vm.aboutRun(Vm.NANO_TIME, 0)) <= 0) return;
        }
    }

    public void interrupt() { mutator.interrupt(); }
    public boolean isInterrupted() { return mutator.isInterrupted(); }
    public final boolean isAlive() { return mutator.isAlive(); }
    public final boolean isDaemon() { return daemon; }
    public final boolean isVirtual() { return false; }
    public final String getName() { return name; }
    public final void setName(String name) { this.name = Objects.requireNonNull(name, "name cannot be null"); }
    public final int getPriority() { return priority; }
    public long getId() { return id; }
    public final long threadId() { return id; }
    protected Object clone() throws CloneNotSupportedException { throw new CloneNotSupportedException(); }

    public final void setDaemon(boolean daemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        this.priority = priority;
    }

    public State getState() {
        if (mutator.isNew()) return State.NEW;
        int activity = mutator.activity();
        if (!isAlive()) return State.TERMINATED;
        switch (activity) {
            case Vm.BLOCKED: return State.BLOCKED;
            case Vm.WAITING: return State.WAITING;
            case Vm.TIMED_WAITING: return State.TIMED_WAITING;
            default: return State.RUNNABLE;
        }
    }

    public StackTraceElement[] getStackTrace() {
        if (!isAlive()) return new StackTraceElement[0];
        if (this != currentThread()) throw new UnsupportedOperationException("the stack trace of another thread");
        return new Throwable().getStackTrace();
    }

    public String toString() {
        String group = id == FINALIZER_ID ? "system" : isAlive() || mutator.isNew() ? "main" : "";
        return "Thread[#" + id + "," + name + "," + priority + "," + group + "]";
    }

    public final UncaughtExceptionHandler ownHandler(Vm internal) { return handler; }
    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) { this.handler = handler; }
    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() { return defaultHandler; }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }
}
